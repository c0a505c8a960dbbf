id: languages.druidic
type: language
tags: [secret]
