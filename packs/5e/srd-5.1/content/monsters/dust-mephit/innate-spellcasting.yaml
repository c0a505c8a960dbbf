id: monsters.dust-mephit.innate-spellcasting
type: monsterSpellcasting
fields: { ability: cha }
