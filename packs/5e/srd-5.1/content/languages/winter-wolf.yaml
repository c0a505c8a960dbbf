id: languages.winter-wolf
type: language
tags: [monster]
fields: { exotic: true }
