# Machine-translated from English.

cli-about = Una hoja de personaje para cualquier juego de rol de mesa
cli-files = Archivos de personaje que abrir en la ventana
cli-pack = Una carpeta o publicación de paquete, con prioridad sobre los paquetes incluidos
cli-lang = El idioma del texto, con una etiqueta como «de»
cli-show = Muestra la hoja de un personaje
cli-file = Un archivo de personaje, en JSON o YAML
cli-show-json = Muestra todo lo que calcula el motor, en JSON
cli-convert = Escribe un personaje como JSON o YAML, sus tarjetas como nota, o personajes como PDF
cli-convert-out = El archivo de salida: .json, .yaml, .yml, .md o .pdf
cli-call = Responde a llamadas al motor, una solicitud JSON por línea de la entrada estándar

cli-warning = aviso: { $message }
cli-error = error: { $message }
cli-unknown-extension = { $file } debe terminar en .json, .yaml, .yml, .md o .pdf.
cli-no-window = No se puede abrir la ventana: { $reason }. Necesita una pantalla y OpenGL; «sheaf show FILE» no necesita ninguna de las dos cosas.
cli-issues = Problemas de reglas
cli-pending = Por elegir
cli-offers = Propuestas
cli-applied = Aplicado

cli-roll = Tira una de las acciones de un personaje, o las enumera
cli-roll-name = El ID o el nombre de una acción, o la tirada de una tarjeta como Tarjeta/Tirada
cli-roll-faces = Las caras que se usarán, en orden, como 17,3
cli-roll-seed = Un número que da siempre las mismas caras
cli-roll-modifier = Dados o un número que sumar a esta tirada
cli-roll-param = Un valor para uno de los parámetros de la acción
cli-roll-situational = Un valor para una elección situacional
cli-roll-choose = La respuesta a una elección que no tiene recomendación, o una oferta que aceptar, como repetir la tirada
cli-roll-entry = La copia a la que pertenece la acción
cli-roll-save = Guarda los cambios en el archivo
cli-roll-json = Muestra el resultado en JSON
cli-not-a-pair = se esperaba un nombre, luego = y luego un valor
cli-roll-unknown = Este personaje no puede tirar «{ $name }» ahora. Omite el nombre para ver lo que puede tirar.
cli-roll-ambiguous = «{ $name }» puede referirse a: { $list }.
cli-roll-no-param = Esta acción no tiene el parámetro «{ $name }».
cli-roll-needs-choice = { $prompt } Responde con --choose y una de estas opciones: { $list }.
cli-roll-declined = No se usó: { $name } (--choose { $option })
cli-roll-needs-window = Esta acción necesita respuestas que solo pueden darse en la ventana o con «sheaf call».

cli-new = Crea un personaje completo al azar
cli-new-pack = El ID del paquete del juego
cli-new-start = El inicio de creación, si no es el primero al azar del paquete
cli-new-seed = Un número que da siempre el mismo personaje
cli-new-output = El archivo en el que escribir, en lugar de la salida estándar
cli-new-no-starts = El paquete «{ $pack }» no puede crear un personaje por sí solo.
cli-new-which-start = Indica con --start uno de los inicios de este paquete: { $list }.

cli-check = Comprueba paquetes, personajes y notas
cli-check-paths = Carpetas de paquetes, publicaciones, personajes o notas
cli-check-json = Muestra los problemas en JSON
cli-build = Genera la publicación de un paquete, con su texto
cli-build-pack = La carpeta de un paquete, o el ID de un paquete incluido
cli-build-output = Escribe en este archivo, en lugar de en pantalla
cli-build-previous = Rechaza una publicación a la que no se puedan actualizar los personajes de esta otra anterior
cli-init = Empieza un paquete nuevo
cli-init-folder = Una carpeta nueva o vacía, que también da nombre al paquete
cli-init-done = Se creó un pequeño juego en { $folder }. Puedes verlo con: sheaf preview { $folder }
cli-preview = Abre el taller de paquetes
cli-preview-folder = La carpeta del paquete
cli-convert-paper = El tamaño de las páginas de un PDF
cli-force = Reemplazar un archivo aunque contenga otra cosa
cli-needs-force = Indica otro archivo o añade --force para reemplazarlo.
cli-earlier-kept = { $file } tenía comentarios o un personaje que ya no tiene. El archivo anterior está en su historial: { $kept }
cli-convert-several = Varios personajes solo caben en un PDF. Conviértelos de uno en uno; el último archivo indicado es el que se escribe. No se cambió nada.
cli-convert-gm-notes = Imprimir una mesa con las notas del DJ y de los PNJ
