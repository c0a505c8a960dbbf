id: special-abilities.analyst
type: specialAbility
