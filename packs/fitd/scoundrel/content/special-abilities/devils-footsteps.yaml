id: special-abilities.devils-footsteps
type: specialAbility
