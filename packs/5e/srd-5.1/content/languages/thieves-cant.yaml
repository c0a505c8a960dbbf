id: languages.thieves-cant
type: language
tags: [secret]
