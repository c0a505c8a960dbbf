id: special-abilities.arcane-fighter
type: specialAbility
