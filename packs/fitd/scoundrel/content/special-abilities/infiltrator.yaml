id: special-abilities.infiltrator
type: specialAbility
