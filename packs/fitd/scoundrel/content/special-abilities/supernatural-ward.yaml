id: special-abilities.supernatural-ward
type: specialAbility
