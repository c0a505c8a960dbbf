id: monsters.magma-mephit.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
