id: special-abilities.saboteur
type: specialAbility
