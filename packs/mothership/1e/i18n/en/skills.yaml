skills.archaeology.name: Archaeology
skills.archaeology.description: Leads to Mysticism.
skills.art.name: Art
skills.art.description: Leads to Mysticism.
skills.athletics.name: Athletics
skills.athletics.description: Leads to Hand-to-Hand Combat.
skills.botany.name: Botany
skills.botany.description: >-
  Leads to Ecology, Field Medicine, Pathology, Psychology and Wilderness Survival.
skills.chemistry.name: Chemistry
skills.chemistry.description: Leads to Explosives and Pharmacology.
skills.computers.name: Computers
skills.computers.description: Leads to Hacking.
skills.geology.name: Geology
skills.geology.description: Leads to Asteroid Mining and Ecology.
skills.industrial-equipment.name: Industrial Equipment
skills.industrial-equipment.description: Leads to Asteroid Mining and Mechanical Repair.
skills.jury-rigging.name: Jury-Rigging
skills.jury-rigging.description: Leads to Explosives and Mechanical Repair.
skills.linguistics.name: Linguistics
skills.linguistics.description: Leads to Psychology.
skills.mathematics.name: Mathematics
skills.mathematics.description: Leads to Physics.
skills.military-training.name: Military Training
skills.military-training.description: >-
  Leads to Explosives, Firearms, Hand-to-Hand Combat and Wilderness Survival.
skills.rimwise.name: Rimwise
skills.rimwise.description: Leads to Firearms and Hand-to-Hand Combat.
skills.theology.name: Theology
skills.theology.description: Leads to Mysticism.
skills.zero-g.name: Zero-G
skills.zero-g.description: Leads to Piloting.
skills.zoology.name: Zoology
skills.zoology.description: Leads to Field Medicine, Pathology and Psychology.

skills.asteroid-mining.name: Asteroid Mining
skills.asteroid-mining.description: Leads to Planetology.
skills.asteroid-mining.prerequisites.skill: Needs Geology or Industrial Equipment
skills.ecology.name: Ecology
skills.ecology.description: Leads to Planetology.
skills.ecology.prerequisites.skill: Needs Botany or Geology
skills.explosives.name: Explosives
skills.explosives.prerequisites.skill: Needs Jury-Rigging, Chemistry or Military Training
skills.field-medicine.name: Field Medicine
skills.field-medicine.description: Leads to Surgery.
skills.field-medicine.prerequisites.skill: Needs Zoology or Botany
skills.firearms.name: Firearms
skills.firearms.description: Leads to Command.
skills.firearms.prerequisites.skill: Needs Military Training or Rimwise
skills.hacking.name: Hacking
skills.hacking.description: Leads to Artificial Intelligence.
skills.hacking.prerequisites.skill: Needs Computers
skills.hand-to-hand-combat.name: Hand-to-Hand Combat
skills.hand-to-hand-combat.prerequisites.skill: Needs Military Training, Rimwise or Athletics
skills.mechanical-repair.name: Mechanical Repair
skills.mechanical-repair.description: Leads to Cybernetics, Engineering and Robotics.
skills.mechanical-repair.prerequisites.skill: Needs Industrial Equipment or Jury-Rigging
skills.mysticism.name: Mysticism
skills.mysticism.description: Leads to Hyperspace and Xenoesotericism.
skills.mysticism.prerequisites.skill: Needs Art, Archaeology or Theology
skills.pathology.name: Pathology
skills.pathology.description: Leads to Exobiology and Surgery.
skills.pathology.prerequisites.skill: Needs Zoology or Botany
skills.pharmacology.name: Pharmacology
skills.pharmacology.prerequisites.skill: Needs Chemistry
skills.physics.name: Physics
skills.physics.description: Leads to Hyperspace.
skills.physics.prerequisites.skill: Needs Mathematics
skills.piloting.name: Piloting
skills.piloting.description: Leads to Command and Hyperspace.
skills.piloting.prerequisites.skill: Needs Zero-G
skills.psychology.name: Psychology
skills.psychology.description: Leads to Sophontology.
skills.psychology.prerequisites.skill: Needs Linguistics, Zoology or Botany
skills.wilderness-survival.name: Wilderness Survival
skills.wilderness-survival.prerequisites.skill: Needs Botany or Military Training

skills.artificial-intelligence.name: Artificial Intelligence
skills.artificial-intelligence.prerequisites.skill: Needs Hacking
skills.command.name: Command
skills.command.prerequisites.skill: Needs Piloting or Firearms
skills.cybernetics.name: Cybernetics
skills.cybernetics.prerequisites.skill: Needs Mechanical Repair
skills.engineering.name: Engineering
skills.engineering.prerequisites.skill: Needs Mechanical Repair
skills.exobiology.name: Exobiology
skills.exobiology.prerequisites.skill: Needs Pathology
skills.hyperspace.name: Hyperspace
skills.hyperspace.prerequisites.skill: Needs Piloting, Physics or Mysticism
skills.planetology.name: Planetology
skills.planetology.prerequisites.skill: Needs Ecology or Asteroid Mining
skills.robotics.name: Robotics
skills.robotics.prerequisites.skill: Needs Mechanical Repair
skills.sophontology.name: Sophontology
skills.sophontology.prerequisites.skill: Needs Psychology
skills.surgery.name: Surgery
skills.surgery.prerequisites.skill: Needs Field Medicine or Pathology
skills.xenoesotericism.name: Xenoesotericism
skills.xenoesotericism.prerequisites.skill: Needs Mysticism
