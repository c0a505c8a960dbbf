id: special-abilities.like-looking-into-a-mirror
type: specialAbility
