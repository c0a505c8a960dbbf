id: special-abilities.calculating
type: specialAbility
