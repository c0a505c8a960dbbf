id: special-abilities.leader
type: specialAbility
