conditions.blinded.name: Blinded
conditions.blinded.description: >-
  Checks that need sight fail. You attack at disadvantage, and attackers have advantage.
conditions.charmed.name: Charmed
conditions.charmed.description: >-
  You can't attack or harm the charmer, who has advantage on social checks with you.
conditions.deafened.name: Deafened
conditions.deafened.description: Checks that need hearing fail.
conditions.frightened.name: Frightened
conditions.frightened.description: >-
  Disadvantage on checks and attacks while you can see what scares you, and you can't choose to go
  nearer. Switch it off while the source is out of sight.
conditions.grappled.name: Grappled
conditions.grappled.description: >-
  Speed 0, until the grappler is incapacitated or you are moved out of its reach.
conditions.incapacitated.name: Incapacitated
conditions.incapacitated.description: No actions and no reactions.
conditions.invisible.name: Invisible
conditions.invisible.description: >-
  Unseen without magic or a special sense. You attack with advantage, and attackers have
  disadvantage.
conditions.paralyzed.name: Paralyzed
conditions.paralyzed.description: >-
  Incapacitated, motionless and mute. You fail Strength and Dexterity saves, and attackers have
  advantage. Hits from within 5 feet are critical.
conditions.petrified.name: Petrified
conditions.petrified.description: >-
  Turned to stone: incapacitated, motionless, unaware and ten times as heavy. You fail Strength and
  Dexterity saves, and attackers have advantage. You resist all damage, and poison and disease are
  suspended.
conditions.poisoned.name: Poisoned
conditions.poisoned.description: Disadvantage on attacks and checks.
conditions.prone.name: Prone
conditions.prone.description: >-
  You crawl until you spend half your speed to stand, and attack at disadvantage. Attackers have
  advantage within 5 feet and disadvantage from farther off.
conditions.restrained.name: Restrained
conditions.restrained.description: >-
  Speed 0, and disadvantage on attacks and Dexterity saves. Attackers have advantage.
conditions.stunned.name: Stunned
conditions.stunned.description: >-
  Incapacitated, rooted and barely able to speak. You fail Strength and Dexterity saves, and
  attackers have advantage.
conditions.unconscious.name: Unconscious
conditions.unconscious.description: >-
  Incapacitated, prone and unaware, with your hands empty. You fail Strength and Dexterity saves,
  and attackers have advantage. Hits from within 5 feet are critical.
