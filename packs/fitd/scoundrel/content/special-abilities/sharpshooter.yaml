id: special-abilities.sharpshooter
type: specialAbility
