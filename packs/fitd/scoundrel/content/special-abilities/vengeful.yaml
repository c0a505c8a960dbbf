id: special-abilities.vengeful
type: specialAbility
