# Machine-translated from English.

file-unreadable = No se puede leer { $file }: { $reason }.
file-unwritable = No se puede escribir { $file }: { $reason }.
file-too-large = { $file } ocupa más de { $limit } MB, el máximo que lee Sheaf.
file-not-text = { $file } no es texto UTF-8 ni UTF-16 con marca de orden de bytes. Si es un personaje o un paquete, guárdalo como UTF-8 e inténtalo de nuevo.
file-empty = { $file } está vacío.
file-syntax = { $file } no es { $notation } válido: { $message }
file-syntax-at = { $message } en la línea { $line }, columna { $column }
file-shape = { $file } no está escrito como pide el formato: { $message }.
file-shape-at = { $file } no está escrito como pide el formato en { $at }: { $message }.
file-not-a-character = { $file } no es un archivo de personaje: no tiene «specVersion» ni «packs».
file-not-a-pack = { $file } no es un paquete. Indica una carpeta con un pack.yaml, un archivo de publicación o el .tgz de un paquete npm.
file-not-a-picture = { $file } no es una imagen PNG, JPEG o WebP que Sheaf pueda leer.
file-defined-twice = { $file } define «{ $key }», que también se define en otro archivo del paquete.

io-not-found = no existe, o no existe su carpeta
io-denied = se denegó el permiso
io-full = el disco está lleno
io-folder = es una carpeta

game-missing = Este personaje necesita el paquete «{ $pack }», que Sheaf no tiene. Instálalo en Paquetes o indícalo con --pack. El archivo está intacto.
game-broken = Un paquete no se carga ({ $place }). { $cause }

file-too-many-values = { $file } contiene más de { $limit } valores, el máximo que lee Sheaf.
file-changed = Algo modificó { $file } después de que Sheaf lo leyera.
file-outside = { $file } apunta fuera de la carpeta del paquete. Un paquete solo puede usar sus propios archivos.
file-not-empty = { $file } ya contiene archivos. Indica una carpeta nueva o vacía.
archive-too-large = Descomprimido, { $file } supera lo que lee Sheaf: { $limit } MB en total, { $each } MB por archivo o { $entries } archivos.
archive-damaged = { $file } no es un archivo .tgz completo. Descárgalo de nuevo.
archive-no-release = { $file } no tiene package/dist/release.json, así que no es un paquete.

reloaded = { $name } se modificó fuera de esta ventana y se volvió a cargar.
changed-on-both-sides = { $name } se modificó aquí y en otro lugar a la vez. Esta es la otra versión; la tuya está en la biblioteca como «{ $copy }».
conflict-copy-name = { $name } (mis cambios)
file-gone = El archivo de este personaje se movió o se eliminó. Lo que ves seguirá aquí hasta que lo cierres.
file-gone-save = Volver a guardarlo ahí
file-damaged = { $problem } Sheaf no lo sobrescribirá. Lo que ves es la última versión válida, con tus cambios.
file-damaged-mend = Conservar esta versión
damaged-title = Este archivo está dañado
damaged-text = { $problem } Su última versión válida es de { $age }. El archivo dañado se conserva en cualquier caso.
damaged-restore = Usar la última versión válida
mended = Se recuperó la versión válida. El archivo dañado está en la papelera.
mended-elsewhere = La versión válida está en tu biblioteca. El archivo dañado sigue donde estaba.
recovered = Se recuperaron cambios sin guardar de { $names }.
crashed = Sheaf se cerró inesperadamente la última vez. Hay un registro en { $file }.
library-move = Mover la biblioteca…
library-moved-to = La biblioteca está ahora en { $folder }.
bin-restore = Restaurar de la papelera…
bin-empty = La papelera está vacía.

history = Historial…
history-of = Historial de { $name }
history-version = Versión { $number }, { $age }
history-none = Aún no hay versiones anteriores. Se añade una cada vez que se guarda.
history-current = Este es el personaje tal como está ahora.
history-note = Al restaurarla, la versión actual también queda en el historial.
history-restore = Restaurar esta versión
history-restored = Se restauró la versión de { $age }.
age-seconds = { $count ->
    [one] hace 1 segundo
   *[other] hace { $count } segundos
}
age-minutes = { $count ->
    [one] hace 1 minuto
   *[other] hace { $count } minutos
}
age-hours = { $count ->
    [one] hace 1 hora
   *[other] hace { $count } horas
}
age-days = hace { $count } días
file-in-the-way = { $file } ya existe y contiene otra cosa, así que se dejó como estaba.
file-would-not-open = { $file } no se escribió porque superaría lo que Sheaf puede volver a abrir ({ $limit } MB o un millón de valores). Mueve parte de su contenido a otro archivo.
in-the-way-title = ¿Reemplazar { $file }?
in-the-way-replace = Reemplazarlo
linked-differs = Esa carpeta ya tiene al personaje vinculado { $name }, en { $file }, y es distinto del tuyo.
linked-leave = Dejarlo
comments-in-history = Al guardar { $names } se omitieron algunos comentarios. El archivo anterior está en Archivo → Historial.
settings-unusable = { $file } tiene valores que Sheaf no puede usar, en: { $keys }. Se aplican los predeterminados, y los demás ajustes siguen igual.
print-with-notes = Imprimir con las notas del DJ…
file-no-break-space = { $file } tiene un espacio de no separación en la línea { $line }, como suele pasar al copiar de una página web. Cámbialo por un espacio normal.
file-too-intricate = { $file } tiene demasiados niveles o valores, contando lo que representan sus alias. Sheaf lee YAML de hasta 64 niveles y 250 000 valores.
file-other-type = { $file } es un archivo de tipo { $kind }, no un personaje ni un paquete. Sheaf los lee de JSON y YAML, y lee tarjetas de notas Markdown.
file-other-app = { $file } viene de { $app }. Sheaf abre personajes en Open Character Format y no puede leer los archivos de esa aplicación.
unknown-key = Sheaf no conoce la clave «{ $key }» en { $at }. Se conserva en el archivo y no tiene efecto. { $hint }
unknown-key-known = Las claves posibles ahí son: { $keys }.
roster = Miembros
notes-updated = { $count ->
    [one] Se actualizó 1 tarjeta de { $name }.
   *[other] Se actualizaron { $count } tarjetas de { $name }.
}
notes-not-updated = { $card } se dejó como estaba porque su bloque de la nota no se puede leer. { $problem }

copies = Copias en conflicto
copy-named = Copia en conflicto de { $name }
copy-found = La biblioteca tiene una copia en conflicto de { $name }: { $file }. Sheaf usa el original hasta que elijas.
copy-compare = Comparar…
copy-title = Dos versiones de { $name }
copy-note = Dos archivos contienen el mismo personaje, como ocurre al cambiarlo en dos dispositivos a la vez. Las mesas y los vínculos usan el original. La versión que no conserves queda en la papelera o en el historial.
copy-original = Original
copy-copy = Copia en conflicto
copy-changed = Último cambio { $age }
copy-keep-original = Conservar el original
copy-keep-copy = Conservar la copia
copy-differences = Diferencias
copy-equal = Las dos son exactamente iguales.
copy-looks-equal = Las dos hojas se leen igual. Difieren en otra cosa, como una imagen o una carpeta.
copy-kept-original = Se conservó el original de { $name }. La copia está en la papelera.
copy-kept-copy = { $name } está ahora como en la copia. La otra versión está en el historial.
copy-kept-both = La copia es ahora independiente, con el nombre «{ $name }».
