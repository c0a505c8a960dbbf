spells.acid-arrow.name: Acid Arrow
spells.acid-splash.name: Acid Splash
spells.aid.name: Aid
spells.alarm.name: Alarm
spells.alter-self.name: Alter Self
spells.animal-friendship.name: Animal Friendship
spells.animal-messenger.name: Animal Messenger
spells.animal-shapes.name: Animal Shapes
spells.animate-dead.name: Animate Dead
spells.animate-objects.name: Animate Objects
spells.antilife-shell.name: Antilife Shell
spells.antimagic-field.name: Antimagic Field
spells.antipathy-sympathy.name: Antipathy/Sympathy
spells.arcane-eye.name: Arcane Eye
spells.arcane-hand.name: Arcane Hand
spells.arcane-lock.name: Arcane Lock
spells.arcane-sword.name: Arcane Sword
spells.arcanists-magic-aura.name: Arcanist's Magic Aura
spells.astral-projection.name: Astral Projection
spells.augury.name: Augury
spells.awaken.name: Awaken
spells.bane.name: Bane
spells.banishment.name: Banishment
spells.barkskin.name: Barkskin
spells.beacon-of-hope.name: Beacon of Hope
spells.bestow-curse.name: Bestow Curse
spells.black-tentacles.name: Black Tentacles
spells.blade-barrier.name: Blade Barrier
spells.bless.name: Bless
spells.blight.name: Blight
spells.blindness-deafness.name: Blindness/Deafness
spells.blink.name: Blink
spells.blur.name: Blur
spells.branding-smite.name: Branding Smite
spells.burning-hands.name: Burning Hands
spells.call-lightning.name: Call Lightning
spells.calm-emotions.name: Calm Emotions
spells.chain-lightning.name: Chain Lightning
spells.charm-person.name: Charm Person
spells.chill-touch.name: Chill Touch
spells.circle-of-death.name: Circle of Death
spells.clairvoyance.name: Clairvoyance
spells.clone.name: Clone
spells.cloudkill.name: Cloudkill
spells.color-spray.name: Color Spray
spells.command.name: Command
spells.commune.name: Commune
spells.commune-with-nature.name: Commune with Nature
spells.comprehend-languages.name: Comprehend Languages
spells.compulsion.name: Compulsion
spells.cone-of-cold.name: Cone of Cold
spells.confusion.name: Confusion
spells.conjure-animals.name: Conjure Animals
spells.conjure-celestial.name: Conjure Celestial
spells.conjure-elemental.name: Conjure Elemental
spells.conjure-fey.name: Conjure Fey
spells.conjure-minor-elementals.name: Conjure Minor Elementals
spells.conjure-woodland-beings.name: Conjure Woodland Beings
spells.contact-other-plane.name: Contact Other Plane
spells.contagion.name: Contagion
spells.contingency.name: Contingency
spells.continual-flame.name: Continual Flame
spells.control-water.name: Control Water
spells.control-weather.name: Control Weather
spells.counterspell.name: Counterspell
spells.create-food-and-water.name: Create Food and Water
spells.create-undead.name: Create Undead
spells.create-or-destroy-water.name: Create or Destroy Water
spells.creation.name: Creation
spells.cure-wounds.name: Cure Wounds
spells.dancing-lights.name: Dancing Lights
spells.darkness.name: Darkness
spells.darkvision.name: Darkvision
spells.daylight.name: Daylight
spells.death-ward.name: Death Ward
spells.delayed-blast-fireball.name: Delayed Blast Fireball
spells.demiplane.name: Demiplane
spells.detect-evil-and-good.name: Detect Evil and Good
spells.detect-magic.name: Detect Magic
spells.detect-poison-and-disease.name: Detect Poison and Disease
spells.detect-thoughts.name: Detect Thoughts
spells.dimension-door.name: Dimension Door
spells.disguise-self.name: Disguise Self
spells.disintegrate.name: Disintegrate
spells.dispel-evil-and-good.name: Dispel Evil and Good
spells.dispel-magic.name: Dispel Magic
spells.divination.name: Divination
spells.divine-favor.name: Divine Favor
spells.divine-word.name: Divine Word
spells.dominate-beast.name: Dominate Beast
spells.dominate-monster.name: Dominate Monster
spells.dominate-person.name: Dominate Person
spells.dream.name: Dream
spells.druidcraft.name: Druidcraft
spells.earthquake.name: Earthquake
spells.eldritch-blast.name: Eldritch Blast
spells.enhance-ability.name: Enhance Ability
spells.enlarge-reduce.name: Enlarge/Reduce
spells.entangle.name: Entangle
spells.enthrall.name: Enthrall
spells.etherealness.name: Etherealness
spells.expeditious-retreat.name: Expeditious Retreat
spells.eyebite.name: Eyebite
spells.fabricate.name: Fabricate
spells.faerie-fire.name: Faerie Fire
spells.faithful-hound.name: Faithful Hound
spells.false-life.name: False Life
spells.fear.name: Fear
spells.feather-fall.name: Feather Fall
spells.feeblemind.name: Feeblemind
spells.find-familiar.name: Find Familiar
spells.find-steed.name: Find Steed
spells.find-traps.name: Find Traps
spells.find-the-path.name: Find the Path
spells.finger-of-death.name: Finger of Death
spells.fire-bolt.name: Fire Bolt
spells.fire-shield.name: Fire Shield
spells.fire-storm.name: Fire Storm
spells.fireball.name: Fireball
spells.flame-blade.name: Flame Blade
spells.flame-strike.name: Flame Strike
spells.flaming-sphere.name: Flaming Sphere
spells.flesh-to-stone.name: Flesh to Stone
spells.floating-disk.name: Floating Disk
spells.fly.name: Fly
spells.fog-cloud.name: Fog Cloud
spells.forbiddance.name: Forbiddance
spells.forcecage.name: Forcecage
spells.foresight.name: Foresight
spells.freedom-of-movement.name: Freedom of Movement
spells.freezing-sphere.name: Freezing Sphere
spells.gaseous-form.name: Gaseous Form
spells.gate.name: Gate
spells.geas.name: Geas
spells.gentle-repose.name: Gentle Repose
spells.giant-insect.name: Giant Insect
spells.glibness.name: Glibness
spells.globe-of-invulnerability.name: Globe of Invulnerability
spells.glyph-of-warding.name: Glyph of Warding
spells.goodberry.name: Goodberry
spells.grease.name: Grease
spells.greater-invisibility.name: Greater Invisibility
spells.greater-restoration.name: Greater Restoration
spells.guardian-of-faith.name: Guardian of Faith
spells.guards-and-wards.name: Guards and Wards
spells.guidance.name: Guidance
spells.guiding-bolt.name: Guiding Bolt
spells.gust-of-wind.name: Gust of Wind
spells.hallow.name: Hallow
spells.hallucinatory-terrain.name: Hallucinatory Terrain
spells.harm.name: Harm
spells.haste.name: Haste
spells.heal.name: Heal
spells.healing-word.name: Healing Word
spells.heat-metal.name: Heat Metal
spells.hellish-rebuke.name: Hellish Rebuke
spells.heroes-feast.name: Heroes' Feast
spells.heroism.name: Heroism
spells.hideous-laughter.name: Hideous Laughter
spells.hold-monster.name: Hold Monster
spells.hold-person.name: Hold Person
spells.holy-aura.name: Holy Aura
spells.hunters-mark.name: Hunter's Mark
spells.hypnotic-pattern.name: Hypnotic Pattern
spells.ice-storm.name: Ice Storm
spells.identify.name: Identify
spells.illusory-script.name: Illusory Script
spells.imprisonment.name: Imprisonment
spells.incendiary-cloud.name: Incendiary Cloud
spells.inflict-wounds.name: Inflict Wounds
spells.insect-plague.name: Insect Plague
spells.instant-summons.name: Instant Summons
spells.invisibility.name: Invisibility
spells.irresistible-dance.name: Irresistible Dance
spells.jump.name: Jump
spells.knock.name: Knock
spells.legend-lore.name: Legend Lore
spells.lesser-restoration.name: Lesser Restoration
spells.levitate.name: Levitate
spells.light.name: Light
spells.lightning-bolt.name: Lightning Bolt
spells.locate-animals-or-plants.name: Locate Animals or Plants
spells.locate-creature.name: Locate Creature
spells.locate-object.name: Locate Object
spells.longstrider.name: Longstrider
spells.mage-armor.name: Mage Armor
spells.mage-hand.name: Mage Hand
spells.magic-circle.name: Magic Circle
spells.magic-jar.name: Magic Jar
spells.magic-missile.name: Magic Missile
spells.magic-mouth.name: Magic Mouth
spells.magic-weapon.name: Magic Weapon
spells.magnificent-mansion.name: Magnificent Mansion
spells.major-image.name: Major Image
spells.mass-cure-wounds.name: Mass Cure Wounds
spells.mass-heal.name: Mass Heal
spells.mass-healing-word.name: Mass Healing Word
spells.mass-suggestion.name: Mass Suggestion
spells.maze.name: Maze
spells.meld-into-stone.name: Meld Into Stone
spells.mending.name: Mending
spells.message.name: Message
spells.meteor-swarm.name: Meteor Swarm
spells.mind-blank.name: Mind Blank
spells.minor-illusion.name: Minor Illusion
spells.mirage-arcane.name: Mirage Arcane
spells.mirror-image.name: Mirror Image
spells.mislead.name: Mislead
spells.misty-step.name: Misty Step
spells.modify-memory.name: Modify Memory
spells.moonbeam.name: Moonbeam
spells.move-earth.name: Move Earth
spells.nondetection.name: Nondetection
spells.pass-without-trace.name: Pass Without Trace
spells.passwall.name: Passwall
spells.phantasmal-killer.name: Phantasmal Killer
spells.phantom-steed.name: Phantom Steed
spells.planar-ally.name: Planar Ally
spells.planar-binding.name: Planar Binding
spells.plane-shift.name: Plane Shift
spells.plant-growth.name: Plant Growth
spells.poison-spray.name: Poison Spray
spells.polymorph.name: Polymorph
spells.power-word-kill.name: Power Word Kill
spells.power-word-stun.name: Power Word Stun
spells.prayer-of-healing.name: Prayer of Healing
spells.prestidigitation.name: Prestidigitation
spells.prismatic-spray.name: Prismatic Spray
spells.prismatic-wall.name: Prismatic Wall
spells.private-sanctum.name: Private Sanctum
spells.produce-flame.name: Produce Flame
spells.programmed-illusion.name: Programmed Illusion
spells.project-image.name: Project Image
spells.protection-from-energy.name: Protection from Energy
spells.protection-from-evil-and-good.name: Protection from Evil and Good
spells.protection-from-poison.name: Protection from Poison
spells.purify-food-and-drink.name: Purify Food and Drink
spells.raise-dead.name: Raise Dead
spells.ray-of-enfeeblement.name: Ray of Enfeeblement
spells.ray-of-frost.name: Ray of Frost
spells.regenerate.name: Regenerate
spells.reincarnate.name: Reincarnate
spells.remove-curse.name: Remove Curse
spells.resilient-sphere.name: Resilient Sphere
spells.resistance.name: Resistance
spells.resurrection.name: Resurrection
spells.reverse-gravity.name: Reverse Gravity
spells.revivify.name: Revivify
spells.rope-trick.name: Rope Trick
spells.sacred-flame.name: Sacred Flame
spells.sanctuary.name: Sanctuary
spells.scorching-ray.name: Scorching Ray
spells.scrying.name: Scrying
spells.secret-chest.name: Secret Chest
spells.see-invisibility.name: See Invisibility
spells.seeming.name: Seeming
spells.sending.name: Sending
spells.sequester.name: Sequester
spells.shapechange.name: Shapechange
spells.shatter.name: Shatter
spells.shield.name: Shield
spells.shield-of-faith.name: Shield of Faith
spells.shillelagh.name: Shillelagh
spells.shocking-grasp.name: Shocking Grasp
spells.silence.name: Silence
spells.silent-image.name: Silent Image
spells.simulacrum.name: Simulacrum
spells.sleep.name: Sleep
spells.sleet-storm.name: Sleet Storm
spells.slow.name: Slow
spells.spare-the-dying.name: Spare the Dying
spells.speak-with-animals.name: Speak with Animals
spells.speak-with-dead.name: Speak with Dead
spells.speak-with-plants.name: Speak with Plants
spells.spider-climb.name: Spider Climb
spells.spike-growth.name: Spike Growth
spells.spirit-guardians.name: Spirit Guardians
spells.spiritual-weapon.name: Spiritual Weapon
spells.stinking-cloud.name: Stinking Cloud
spells.stone-shape.name: Stone Shape
spells.stoneskin.name: Stoneskin
spells.storm-of-vengeance.name: Storm of Vengeance
spells.suggestion.name: Suggestion
spells.sunbeam.name: Sunbeam
spells.sunburst.name: Sunburst
spells.symbol.name: Symbol
spells.telekinesis.name: Telekinesis
spells.telepathic-bond.name: Telepathic Bond
spells.teleport.name: Teleport
spells.teleportation-circle.name: Teleportation Circle
spells.thaumaturgy.name: Thaumaturgy
spells.thunderwave.name: Thunderwave
spells.time-stop.name: Time Stop
spells.tiny-hut.name: Tiny Hut
spells.tongues.name: Tongues
spells.transport-via-plants.name: Transport via Plants
spells.tree-stride.name: Tree Stride
spells.true-polymorph.name: True Polymorph
spells.true-resurrection.name: True Resurrection
spells.true-seeing.name: True Seeing
spells.true-strike.name: True Strike
spells.unseen-servant.name: Unseen Servant
spells.vampiric-touch.name: Vampiric Touch
spells.vicious-mockery.name: Vicious Mockery
spells.wall-of-fire.name: Wall of Fire
spells.wall-of-force.name: Wall of Force
spells.wall-of-ice.name: Wall of Ice
spells.wall-of-stone.name: Wall of Stone
spells.wall-of-thorns.name: Wall of Thorns
spells.warding-bond.name: Warding Bond
spells.water-breathing.name: Water Breathing
spells.water-walk.name: Water Walk
spells.web.name: Web
spells.weird.name: Weird
spells.wind-walk.name: Wind Walk
spells.wind-wall.name: Wind Wall
spells.wish.name: Wish
spells.word-of-recall.name: Word of Recall
spells.zone-of-truth.name: Zone of Truth
