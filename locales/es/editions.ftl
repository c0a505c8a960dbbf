version-newer = Este personaje se guardó con { $pack } { $pinned }, más reciente que la versión { $version } que tiene Sheaf. Instala esa versión o un Sheaf más reciente. Su archivo sigue intacto.
upgrade-grants-copied = Lo que venía con otro elemento ahora se tiene por separado.
upgrade-new-choice = { $name } es una elección nueva.
