edition: 1
health: hp.current
countsSpent: [daily.truths]
turnOrder: { action: initiative }
names:
  [
    Askr, Brunna, Dregg, Eskil, Fulka, Gorm, Hrolla, Ingrith, Jorund, Kolla, Lodd, Murk, Nagl, Orm, Prugg,
    Ragna, Skarde, Thrall, Ulfa, Vrede, Yrsa, Grisla, Tova, Svart,
  ]
