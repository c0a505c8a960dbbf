id: special-abilities.not-to-be-trifled-with
type: specialAbility
