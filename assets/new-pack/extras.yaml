# What Sheaf would like to know beyond the format. The file is optional.
names: [Ansa, Borrow, Corin, Dell, Esker, Fen]
turnOrder: { field: traits.wits }
tones: { outcome: { strong: good, miss: bad } }
