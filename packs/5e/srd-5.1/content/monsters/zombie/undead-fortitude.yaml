id: monsters.zombie.undead-fortitude
type: monsterAction
extends: monsters.ogre-zombie.undead-fortitude
