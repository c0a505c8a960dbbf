id: special-abilities.mesmerism
type: specialAbility
