tags.stat.name: Stat
tags.save.name: Save
tags.save.fear.name: Fear save
tags.check.name: Check
tags.check.speed.name: Speed check
tags.panic.name: Panic
tags.stress.name: Stress
tags.attack.name: Attack
tags.health.name: Health
tags.wound.name: Wound
tags.death.name: Death
tags.damage.name: Damage
tags.damage.anti-armor.name: Anti-armor
tags.bleeding.name: Bleeding
tags.healing.name: Healing
tags.conversion.name: Stress conversion
tags.creation.name: Creation
tags.ranged.name: Ranged
tags.downtime.name: Rest and recovery
tags.sheaf-ranked.name: Keeps the better outcome
