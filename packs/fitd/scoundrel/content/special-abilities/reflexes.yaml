id: special-abilities.reflexes
type: specialAbility
