skills.archaeology.name: Archaeology
skills.archaeology.description: >-
  Dating ruins and relics, and working out who left them. Leads to Mysticism.
skills.art.name: Art
skills.art.description: Making, performing and judging creative work. Leads to Mysticism.
skills.athletics.name: Athletics
skills.athletics.description: >-
  Running, climbing, throwing and lasting the distance. Leads to Hand-to-Hand Combat.
skills.botany.name: Botany
skills.botany.description: >-
  Identifying and growing plants. Leads to Ecology, Field Medicine, Pathology, Psychology and
  Wilderness Survival.
skills.chemistry.name: Chemistry
skills.chemistry.description: >-
  Analyzing substances and making them react. Leads to Explosives and Pharmacology.
skills.computers.name: Computers
skills.computers.description: Operating terminals and finding data on them. Leads to Hacking.
skills.geology.name: Geology
skills.geology.description: >-
  Reading rock, ore and unstable ground. Leads to Asteroid Mining and Ecology.
skills.industrial-equipment.name: Industrial Equipment
skills.industrial-equipment.description: >-
  Running loaders, drills, cutters and cranes. Leads to Asteroid Mining and Mechanical Repair.
skills.jury-rigging.name: Jury-Rigging
skills.jury-rigging.description: >-
  Getting something to work for now, with what is at hand. Leads to Explosives and Mechanical
  Repair.
skills.linguistics.name: Linguistics
skills.linguistics.description: >-
  Translating, and puzzling out unknown speech or script. Leads to Psychology.
skills.mathematics.name: Mathematics
skills.mathematics.description: Calculating, and spotting patterns in numbers. Leads to Physics.
skills.military-training.name: Military Training
skills.military-training.description: >-
  Drill, tactics and soldiering. Leads to Explosives, Firearms, Hand-to-Hand Combat and Wilderness
  Survival.
skills.rimwise.name: Rimwise
skills.rimwise.description: >-
  Getting by among smugglers and frontier towns. Leads to Firearms and Hand-to-Hand Combat.
skills.theology.name: Theology
skills.theology.description: Knowing faiths, their rites and their followers. Leads to Mysticism.
skills.zero-g.name: Zero-G
skills.zero-g.description: Moving and working while weightless. Leads to Piloting.
skills.zoology.name: Zoology
skills.zoology.description: >-
  Identifying animals and predicting what they will do. Leads to Field Medicine, Pathology and
  Psychology.

skills.asteroid-mining.name: Asteroid Mining
skills.asteroid-mining.description: Finding ore in space and getting it out. Leads to Planetology.
skills.asteroid-mining.prerequisites.skill: Geology or Industrial Equipment
skills.ecology.name: Ecology
skills.ecology.description: >-
  Seeing how a habitat’s species depend on each other. Leads to Planetology.
skills.ecology.prerequisites.skill: Botany or Geology
skills.explosives.name: Explosives
skills.explosives.description: Setting and defusing charges.
skills.explosives.prerequisites.skill: Jury-Rigging, Chemistry or Military Training
skills.field-medicine.name: Field Medicine
skills.field-medicine.description: Keeping the wounded alive away from a sickbay. Leads to Surgery.
skills.field-medicine.prerequisites.skill: Zoology or Botany
skills.firearms.name: Firearms
skills.firearms.description: Shooting and maintaining guns. Leads to Command.
skills.firearms.prerequisites.skill: Military Training or Rimwise
skills.hacking.name: Hacking
skills.hacking.description: >-
  Breaking into systems that are locked against you. Leads to Artificial Intelligence.
skills.hacking.prerequisites.skill: Computers
skills.hand-to-hand-combat.name: Hand-to-Hand Combat
skills.hand-to-hand-combat.description: Fighting within arm’s reach, armed or not.
skills.hand-to-hand-combat.prerequisites.skill: Military Training, Rimwise or Athletics
skills.mechanical-repair.name: Mechanical Repair
skills.mechanical-repair.description: >-
  Mending machinery so that it stays mended. Leads to Cybernetics, Engineering and Robotics.
skills.mechanical-repair.prerequisites.skill: Industrial Equipment or Jury-Rigging
skills.mysticism.name: Mysticism
skills.mysticism.description: >-
  Knowing occult beliefs and practices. Leads to Hyperspace and Xenoesotericism.
skills.mysticism.prerequisites.skill: Art, Archaeology or Theology
skills.pathology.name: Pathology
skills.pathology.description: >-
  Diagnosing a sickness or a cause of death. Leads to Exobiology and Surgery.
skills.pathology.prerequisites.skill: Zoology or Botany
skills.pharmacology.name: Pharmacology
skills.pharmacology.description: Choosing, dosing and preparing drugs.
skills.pharmacology.prerequisites.skill: Chemistry
skills.physics.name: Physics
skills.physics.description: Predicting forces, energy and radiation. Leads to Hyperspace.
skills.physics.prerequisites.skill: Mathematics
skills.piloting.name: Piloting
skills.piloting.description: Flying ships and shuttles. Leads to Command and Hyperspace.
skills.piloting.prerequisites.skill: Zero-G
skills.psychology.name: Psychology
skills.psychology.description: Reading people, and helping them cope. Leads to Sophontology.
skills.psychology.prerequisites.skill: Linguistics, Zoology or Botany
skills.wilderness-survival.name: Wilderness Survival
skills.wilderness-survival.description: Finding water, food and shelter outdoors.
skills.wilderness-survival.prerequisites.skill: Botany or Military Training

skills.artificial-intelligence.name: Artificial Intelligence
skills.artificial-intelligence.description: Understanding and altering machine minds.
skills.artificial-intelligence.prerequisites.skill: Hacking
skills.command.name: Command
skills.command.description: Getting people to follow orders under pressure.
skills.command.prerequisites.skill: Piloting or Firearms
skills.cybernetics.name: Cybernetics
skills.cybernetics.description: Fitting and servicing implants.
skills.cybernetics.prerequisites.skill: Mechanical Repair
skills.engineering.name: Engineering
skills.engineering.description: Designing and overhauling large systems.
skills.engineering.prerequisites.skill: Mechanical Repair
skills.exobiology.name: Exobiology
skills.exobiology.description: Working out how alien organisms live.
skills.exobiology.prerequisites.skill: Pathology
skills.hyperspace.name: Hyperspace
skills.hyperspace.description: Plotting jumps, and knowing how they go wrong.
skills.hyperspace.prerequisites.skill: Piloting, Physics or Mysticism
skills.planetology.name: Planetology
skills.planetology.description: Assessing a whole world, from its core to its weather.
skills.planetology.prerequisites.skill: Ecology or Asteroid Mining
skills.robotics.name: Robotics
skills.robotics.description: Building and servicing robots and androids.
skills.robotics.prerequisites.skill: Mechanical Repair
skills.sophontology.name: Sophontology
skills.sophontology.description: Understanding minds that aren’t human.
skills.sophontology.prerequisites.skill: Psychology
skills.surgery.name: Surgery
skills.surgery.description: Operating on a living body.
skills.surgery.prerequisites.skill: Field Medicine or Pathology
skills.xenoesotericism.name: Xenoesotericism
skills.xenoesotericism.description: Interpreting alien rites and beliefs.
skills.xenoesotericism.prerequisites.skill: Mysticism
