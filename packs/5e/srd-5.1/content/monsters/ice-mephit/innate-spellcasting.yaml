id: monsters.ice-mephit.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
