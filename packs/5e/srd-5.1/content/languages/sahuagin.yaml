id: languages.sahuagin
type: language
tags: [monster]
fields: { exotic: true }
