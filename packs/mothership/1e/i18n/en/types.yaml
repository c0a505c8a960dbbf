types.class.name: Class
types.class.block: '*Trauma response*'
types.class.fields.trauma.name: Trauma response
types.class.fields.trauma.values.panic-fear.name: Your panic forces Fear saves
types.class.fields.trauma.values.fear-disadvantage.name: Fear saves near you have disadvantage
types.class.fields.trauma.values.sanity-stress.name: Your failed Sanity saves spread stress
types.class.fields.trauma.values.panic-advantage.name: Advantage on one panic check a session

types.skill.name: Skill
types.skill.block: '*{tier_name}*'
types.skill.fields.tier.name: Tier
types.skill.fields.towardMaster.name: Leads to a Master skill
types.skill.fields.tier.values.trained.name: Trained (+10)
types.skill.fields.tier.values.expert.name: Expert (+15)
types.skill.fields.tier.values.master.name: Master (+20)

types.weapon.name: Weapon
types.weapon.block: >-
  *{has_range, select, true {{range_name} range} other {Weapon}}{has_damage, select, true { ·
  {damage} damage} other {}}{has_woundDamage, select, true { · {woundDamage, plural, one {# wound}
  other {# wounds}}} other {}}{has_magazine, select, true { · {magazine, plural, one {# shot} other
  {# shots}}} other {}}{has_woundType, select, true { · {woundType_name}} other {}}{antiArmor,
  select, true { · Anti-armor} other {}}*
types.weapon.fields.damage.name: Damage
types.weapon.fields.woundDamage.name: Wounds dealt
types.weapon.fields.woundDamage.description: Dealt outright, whatever the armor.
types.weapon.fields.magazine.name: Shots when full
types.weapon.fields.range.name: Range
types.weapon.fields.range.values.adjacent.name: Adjacent
types.weapon.fields.range.values.close.name: Close
types.weapon.fields.range.values.long.name: Long
types.weapon.fields.range.values.extreme.name: Extreme
types.weapon.fields.woundType.name: Wound type
types.weapon.fields.woundType.values.blunt.name: Blunt force
types.weapon.fields.woundType.values.bleeding.name: Bleeding
types.weapon.fields.woundType.values.gunshot.name: Gunshot
types.weapon.fields.woundType.values.fire.name: Fire and explosives
types.weapon.fields.woundType.values.gore.name: Gore and massive
types.weapon.fields.antiArmor.name: Anti-armor
types.weapon.fields.antiArmor.description: Ignores armor points and destroys the armor.
types.weapon.state.shots.name: Shots
types.weapon.attack.name: Attack
types.weapon.attack.description: A Combat check. Success deals the damage.
types.weapon.attack.params.skill.name: Skill
types.weapon.attack.params.skill.description: >-
  One that applies adds 10, 15 or 20 to the number to roll under.
types.weapon.attack.participants.target.name: Target
types.weapon.shoot.name: Shoot
types.weapon.shoot.description: A Combat check that uses one shot. Success deals the damage.
types.weapon.shoot.params.skill.name: Skill
types.weapon.shoot.params.skill.description: >-
  One that applies adds 10, 15 or 20 to the number to roll under.
types.weapon.shoot.participants.target.name: Target
types.weapon.reload.name: Reload

types.armor.name: Armor
types.armor.block: >-
  *{ap} AP{dr, plural, =0 {} other { · DR #}}{bulky, select, true { · Disadvantage on Speed checks}
  other {}}*
types.armor.fields.ap.name: Armor points
types.armor.fields.dr.name: Damage reduction
types.armor.fields.bulky.name: Bulky
types.armor.fields.bulky.description: Gives disadvantage on Speed checks.
types.armor.state.destroyed.name: Destroyed
