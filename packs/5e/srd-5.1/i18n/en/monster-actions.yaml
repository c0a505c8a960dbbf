monster-actions.amorphous.name: Amorphous
monster-actions.amorphous.description: It slips through 1-inch gaps without squeezing.
monster-actions.amphibious.name: Amphibious
monster-actions.amphibious.description: It breathes both air and water.
monster-actions.antimagic-susceptibility.name: Antimagic Susceptibility
monster-actions.antimagic-susceptibility.description: >-
  An antimagic field incapacitates it. Dispel Magic knocks it unconscious for 1 minute unless it
  makes a Constitution save against the caster’s DC.
monster-actions.blood-frenzy.name: Blood Frenzy
monster-actions.blood-frenzy.description: >-
  Advantage on melee attacks against anyone missing hit points.
monster-actions.brave.name: Brave
monster-actions.brave.description: Advantage on saves against fright.
monster-actions.brute.name: Brute
monster-actions.brute.description: >-
  Its melee weapons deal one more die, which their damage already includes.
monster-actions.cast-a-spell.name: Cast a Spell (Costs 3 Actions)
monster-actions.cast-a-spell.description: It casts a prepared spell, spending a slot as usual.
monster-actions.change-shape.name: Change Shape
monster-actions.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It keeps its hit points, Hit Dice, alignment,
  speech, mental scores, proficiencies, Legendary Resistance, lair actions and this action. All else
  is the form’s, without class features or legendary actions.
monster-actions.dark-devotion.name: Dark Devotion
monster-actions.dark-devotion.description: Advantage on saves against charm and fright.
monster-actions.detect.name: Detect
monster-actions.detect.description: One Perception check.
monster-actions.devils-sight.name: Devil’s Sight
monster-actions.devils-sight.description: Its darkvision works in magical darkness.
monster-actions.divine-awareness.name: Divine Awareness
monster-actions.divine-awareness.description: It recognizes any lie that it hears.
monster-actions.earth-glide.name: Earth Glide
monster-actions.earth-glide.description: >-
  It burrows through natural, nonmagical earth and stone, leaving no trace.
monster-actions.echolocation.name: Echolocation
monster-actions.echolocation.description: It loses its blindsight while deafened.
monster-actions.elemental-demise.name: Elemental Demise
monster-actions.elemental-demise.description: On death its body vanishes, and only its gear remains.
monster-actions.false-appearance.name: False Appearance
monster-actions.false-appearance.description: Keeping still, it passes perfectly for a tree.
monster-actions.fey-ancestry.name: Fey Ancestry
monster-actions.fey-ancestry.description: >-
  Advantage on saves against charm. Magical sleep has no effect on it.
monster-actions.flyby.name: Flyby
monster-actions.flyby.description: Flying out of reach draws no opportunity attacks.
monster-actions.heated-weapons.name: Heated Weapons
monster-actions.heated-weapons.description: >-
  Metal melee weapons in its hands add 1d6 fire, which their damage already includes.
monster-actions.hold-breath.name: Hold Breath
monster-actions.hold-breath.description: One breath lasts it 15 minutes.
monster-actions.ice-walk.name: Ice Walk
monster-actions.ice-walk.description: >-
  It crosses and climbs ice without checks. Ice and snow never slow it.
monster-actions.illumination.name: Illumination
monster-actions.illumination.description: It gives 10 ft of bright light and 10 ft more of dim.
monster-actions.immutable-form.name: Immutable Form
monster-actions.immutable-form.description: Nothing can change its form.
monster-actions.incorporeal-movement.name: Incorporeal Movement
monster-actions.incorporeal-movement.description: >-
  It passes through creatures and objects as difficult terrain. Ending its turn in an object costs
  it 5 (1d10) force.
monster-actions.inscrutable.name: Inscrutable
monster-actions.inscrutable.description: >-
  Its thoughts and emotions cannot be read, and it may refuse any divination spell. Insight checks
  about its motives have disadvantage.
monster-actions.keen-hearing.name: Keen Hearing
monster-actions.keen-hearing.description: Advantage on Perception by hearing.
monster-actions.keen-hearing-and-sight.name: Keen Hearing and Sight
monster-actions.keen-hearing-and-sight.description: Advantage on Perception by hearing or sight.
monster-actions.keen-hearing-and-smell.name: Keen Hearing and Smell
monster-actions.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monster-actions.keen-sight.name: Keen Sight
monster-actions.keen-sight.description: Advantage on Perception by sight.
monster-actions.keen-sight-and-smell.name: Keen Sight and Smell
monster-actions.keen-sight-and-smell.description: Advantage on Perception by sight or smell.
monster-actions.keen-smell.name: Keen Smell
monster-actions.keen-smell.description: Advantage on Perception by smell.
monster-actions.lightning-absorption.name: Lightning Absorption
monster-actions.lightning-absorption.description: >-
  Lightning damage heals it by that amount instead of hurting it.
monster-actions.lightning-absorption.followUps.absorb.name: Absorb the lightning
monster-actions.magic-resistance.name: Magic Resistance
monster-actions.magic-resistance.description: Advantage on saves against spells and other magic.
monster-actions.magic-weapons.name: Magic Weapons
monster-actions.magic-weapons.description: Its weapon attacks count as magical.
monster-actions.pack-tactics.name: Pack Tactics
monster-actions.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monster-actions.rampage.name: Rampage
monster-actions.rampage.description: >-
  After its melee attack drops a creature on its turn, it may move half its speed and bite as a
  bonus action.
monster-actions.reckless.name: Reckless
monster-actions.reckless.description: >-
  As its turn starts it may take advantage on that turn’s melee weapon attacks. Attackers then have
  advantage on it until its next turn.
monster-actions.regeneration.name: Regeneration
monster-actions.regeneration.description: It heals 10 as its turn starts, if above 0 hit points.
monster-actions.rejuvenation.name: Rejuvenation
monster-actions.rejuvenation.description: >-
  It revives at full health 1d6 days after dying. Only Wish prevents this.
monster-actions.siege-monster.name: Siege Monster
monster-actions.siege-monster.description: Objects and structures take double damage from it.
monster-actions.spider-climb.name: Spider Climb
monster-actions.spider-climb.description: It climbs walls and ceilings without checks.
monster-actions.split.name: Split
monster-actions.split.description: >-
  Lightning or slashing damage splits it in two if it is at least Medium and has 10 hit points or
  more. Each half is one size smaller, with half the hit points (rounded down).
monster-actions.standing-leap.name: Standing Leap
monster-actions.standing-leap.description: It jumps 20 ft far or 10 ft high, even from a standstill.
monster-actions.stone-camouflage.name: Stone Camouflage
monster-actions.stone-camouflage.description: Advantage on Stealth among rocks.
monster-actions.sunlight-sensitivity.name: Sunlight Sensitivity
monster-actions.sunlight-sensitivity.description: >-
  Sunlight gives it disadvantage on attacks and on Perception by sight.
monster-actions.sure-footed.name: Sure-Footed
monster-actions.sure-footed.description: >-
  Advantage on Strength and Dexterity saves to stay on its feet.
monster-actions.swarm.name: Swarm
monster-actions.swarm.description: >-
  It shares spaces with other creatures, and fits through any gap that one of its members could. It
  never heals or gains temporary hit points.
monster-actions.teleport.name: Teleport
monster-actions.teleport.description: >-
  It teleports with its gear up to 120 ft, to a free space in sight.
monster-actions.underwater-camouflage.name: Underwater Camouflage
monster-actions.underwater-camouflage.description: Advantage on Stealth underwater.
monster-actions.wakeful.name: Wakeful
monster-actions.wakeful.description: One of its heads is always awake.
monster-actions.water-breathing.name: Water Breathing
monster-actions.water-breathing.description: It breathes only water.
monster-actions.web-sense.name: Web Sense
monster-actions.web-sense.description: >-
  Touching a web, it knows exactly where anyone else touching that web is.
monster-actions.web-walker.name: Web Walker
monster-actions.web-walker.description: Webs do not hinder it.
