monsters.aboleth.name: Aboleth
monsters.aboleth.description: Large aberration, lawful evil.
monsters.aboleth.texts.armor: natural armor
monsters.aboleth.texts.languages: Deep Speech
monsters.aboleth.amphibious.name: Amphibious
monsters.aboleth.amphibious.description: It breathes both air and water.
monsters.aboleth.detect.name: Detect
monsters.aboleth.detect.description: One Perception check.
monsters.aboleth.mucous-cloud.name: Mucous Cloud
monsters.aboleth.mucous-cloud.description: >-
  Underwater, whoever touches it or hits it in melee from within 5 ft makes a DC 14 Constitution
  save, or is diseased for 1d4 hours and can breathe only water.
monsters.aboleth.probing-telepathy.name: Probing Telepathy
monsters.aboleth.probing-telepathy.description: >-
  It learns the deepest desires of anyone in sight who speaks to it telepathically.
monsters.aboleth.multiattack.name: Multiattack
monsters.aboleth.multiattack.description: Three Tentacle attacks.
monsters.aboleth.tentacle.name: Tentacle
monsters.aboleth.tentacle.description: >-
  Melee +9, reach 10 ft: 12 (2d6 + 5) bludgeoning. DC 14 Constitution save or diseased. For 1 minute
  any magic that cures disease ends it, and after that only Heal or the like of 6th level or higher.
  From then on the victim heals only underwater, and takes 6 (1d12) acid per 10 minutes that its
  skin is dry.
monsters.aboleth.tail.name: Tail
monsters.aboleth.tail.description: 'Melee +9, reach 10 ft: 15 (3d6 + 5) bludgeoning.'
monsters.aboleth.enslave.name: Enslave (3/Day)
monsters.aboleth.enslave.description: >-
  One creature that it sees within 30 ft makes a DC 14 Wisdom save or is charmed until the aboleth
  dies or they are on different planes. The victim obeys it, has no reactions and shares telepathy
  with it at any range. It saves again whenever it is damaged, and once a day if a mile or more
  away.
monsters.aboleth.tail-swipe.name: Tail Swipe
monsters.aboleth.tail-swipe.description: One Tail attack.
monsters.aboleth.psychic-drain.name: Psychic Drain (Costs 2 Actions)
monsters.aboleth.psychic-drain.description: >-
  A creature that it has charmed takes 10 (3d6) psychic, and the aboleth heals as much.

monsters.chuul.name: Chuul
monsters.chuul.description: Large aberration, chaotic evil.
monsters.chuul.texts.armor: natural armor
monsters.chuul.texts.languages: understands Deep Speech without speaking
monsters.chuul.amphibious.name: Amphibious
monsters.chuul.amphibious.description: It breathes both air and water.
monsters.chuul.sense-magic.name: Sense Magic
monsters.chuul.sense-magic.description: It senses magic within 120 ft, as a nonmagical Detect Magic.
monsters.chuul.multiattack.name: Multiattack
monsters.chuul.multiattack.description: >-
  Two Pincer attacks. While grappling, it may also use Tentacles.
monsters.chuul.pincer.name: Pincer
monsters.chuul.pincer.description: >-
  Melee +6, reach 10 ft: 11 (2d6 + 4) bludgeoning. A target up to Large is grappled (escape DC 14).
  It can hold two at once.
monsters.chuul.tentacles.name: Tentacles
monsters.chuul.tentacles.description: >-
  A creature that it is grappling makes a DC 13 Constitution save or is poisoned and paralyzed for 1
  minute. It saves again as each of its turns ends.

monsters.cloaker.name: Cloaker
monsters.cloaker.description: Large aberration, chaotic neutral.
monsters.cloaker.texts.armor: natural armor
monsters.cloaker.texts.languages: Deep Speech, Undercommon
monsters.cloaker.damage-transfer.name: Damage Transfer
monsters.cloaker.damage-transfer.description: >-
  While it is attached to a creature, damage to it is split evenly between them.
monsters.cloaker.false-appearance.name: False Appearance
monsters.cloaker.false-appearance.description: >-
  Keeping still, it passes perfectly for a dark leather cloak, if its underside is hidden.
monsters.cloaker.light-sensitivity.name: Light Sensitivity
monsters.cloaker.light-sensitivity.description: >-
  Bright light gives it disadvantage on attacks and on Perception by sight.
monsters.cloaker.multiattack.name: Multiattack
monsters.cloaker.multiattack.description: 'Two attacks: Bite, Tail.'
monsters.cloaker.bite.name: Bite
monsters.cloaker.bite.description: >-
  Melee +6, reach 5 ft: 10 (2d6 + 3) piercing. It attaches to a target up to Large, and then bites
  only that target, with advantage. If this attack had advantage it covers the head, blinding and
  smothering. It lets go for 5 ft of movement, or to an action and a DC 16 Strength check.
monsters.cloaker.tail.name: Tail
monsters.cloaker.tail.description: 'Melee +6, reach 10 ft: 7 (1d8 + 3) slashing.'
monsters.cloaker.moan.name: Moan
monsters.cloaker.moan.description: >-
  All but aberrations who hear it within 60 ft make a DC 13 Wisdom save or are frightened until its
  next turn ends. A success makes it immune for 24 hours.
monsters.cloaker.phantasms.name: Phantasms (1/Rest)
monsters.cloaker.phantasms.description: >-
  Out of bright light it makes three illusory doubles, which bright light dispels. An attack or
  harmful spell that relies on sight picks at random among it and them. A double shares its AC and
  saves, and vanishes when hit or when it fails a save against damage.

monsters.gibbering-mouther.name: Gibbering Mouther
monsters.gibbering-mouther.description: Medium aberration, neutral.
monsters.gibbering-mouther.aberrant-ground.name: Aberrant Ground
monsters.gibbering-mouther.aberrant-ground.description: >-
  The ground within 10 ft is difficult terrain. A creature starting its turn there makes a DC 10
  Strength save or has speed 0 until its next turn.
monsters.gibbering-mouther.gibbering.name: Gibbering
monsters.gibbering-mouther.gibbering.description: >-
  It babbles while it sees anyone and is not incapacitated. A creature that starts its turn within
  20 ft and hears it makes a DC 10 Wisdom save. On a failure it has no reactions until its next
  turn, and rolls a d8 for this one: 1–4, do nothing; 5–6, only move, at full speed in a random
  direction; 7–8, one melee attack on a random creature in reach.
monsters.gibbering-mouther.multiattack.name: Multiattack
monsters.gibbering-mouther.multiattack.description: >-
  One Bites attack. Also Blinding Spittle, if charged.
monsters.gibbering-mouther.bites.name: Bites
monsters.gibbering-mouther.bites.description: >-
  Melee +2, reach 5 ft: 17 (5d6) piercing. A target up to Medium makes a DC 10 Strength save or
  falls prone. The mouther absorbs what it kills.
monsters.gibbering-mouther.blinding-spittle.name: Blinding Spittle (Recharge 5–6)
monsters.gibbering-mouther.blinding-spittle.description: >-
  It spits at a point in sight within 15 ft. All within 5 ft of that make a DC 13 Dexterity save or
  are blinded until its next turn ends.

monsters.otyugh.name: Otyugh
monsters.otyugh.description: Large aberration, neutral.
monsters.otyugh.texts.armor: natural armor
monsters.otyugh.texts.languages: Otyugh
monsters.otyugh.limited-telepathy.name: Limited Telepathy
monsters.otyugh.limited-telepathy.description: >-
  It can send simple messages and images, one way, to anyone within 120 ft who knows a language.
monsters.otyugh.multiattack.name: Multiattack
monsters.otyugh.multiattack.description: 'Three attacks: Bite, Tentacle ×2.'
monsters.otyugh.bite.name: Bite
monsters.otyugh.bite.description: >-
  Melee +6, reach 5 ft: 12 (2d8 + 3) piercing. DC 15 Constitution save or poisoned by a disease
  until cured. It saves every 24 hours: a success cures it, and a failure takes 1d10 from its hit
  point maximum until then. It dies at 0.
monsters.otyugh.tentacle.name: Tentacle
monsters.otyugh.tentacle.description: >-
  Melee +6, reach 10 ft: 7 (1d8 + 3) bludgeoning plus 4 (1d8) piercing. A target up to Medium is
  grappled (escape DC 13) and restrained. It can hold two at once.
monsters.otyugh.tentacle-slam.name: Tentacle Slam
monsters.otyugh.tentacle-slam.description: >-
  Each creature that it is grappling: 10 (2d6 + 3) bludgeoning, DC 14 Constitution save for half.
  Those who fail are also stunned until its next turn ends.
