# Machine-translated from English.

check-error = { $place }: error: { $cause }
check-warning = { $place }: aviso: { $cause }
check-summary = { $errors ->
    [one] 1 error
   *[other] { $errors } errores
}, { $warnings ->
    [one] 1 aviso
   *[other] { $warnings } avisos
}
build-refused = No se generó la publicación, porque el paquete tiene errores.

check-did-you-mean = ¿Querías decir `{ $name }`?
check-known = Aquí puede ser: { $list }.
check-syntax = Esto no se puede leer: { $message }.
check-syntax-hint = Revisa la sangría y pon entre comillas el texto que contenga «: » o « #», o que empiece por un corchete, una llave o una comilla.
check-unknown-key = Clave desconocida: `{ $key }`.
check-unknown-word = Valor desconocido: `{ $word }`.
check-missing-key = { $count ->
    [one] Falta { $keys }.
   *[other] Falta una de estas: { $keys }.
}
check-excluded = `{ $key }` no es compatible con este `{ $other }`.
check-expected = { $kind ->
    [text] Se esperaba texto.
    [formula] Se esperaba una fórmula, un número, true o false.
    [boolean] Se esperaba true o false.
    [integer] Se esperaba un número entero, y no tan bajo.
    [number] Se esperaba un número.
    [list] Se esperaba una lista.
    [map] Se esperaban claves con valores.
   *[other] Se esperaba un valor simple.
}
check-quote-hint = Ponlo entre comillas.
check-misspelt = `{ $text }` no es un nombre válido aquí.
spelling-dotted = Usa palabras en minúsculas con guiones y puntos, como `gear.long-rope`.
spelling-slug = Usa palabras en minúsculas con guiones, como `long-rest`.
spelling-name = Usa una sola palabra que empiece por minúscula, como `hitDice`.
spelling-field = Usa palabras con puntos y sin guiones, como `hitDice.max`: en una fórmula, el guion es un signo menos.
spelling-version = Usa tres números, como `0.1.0`.
spelling-language = Usa una etiqueta de idioma, como `en` o `pt-BR`.
spelling-licence = Usa un nombre SPDX, como `CC-BY-4.0`.
check-empty-list = Esta lista necesita al menos una entrada.
check-twice = `{ $id }` se define dos veces.
check-twice-hint = También está en otro archivo del paquete.
check-id-path = El ID `{ $id }` no coincide con la ruta del archivo.
check-id-path-hint = Llámalo `{ $id }` o mueve el archivo a { $file }.
check-licence = La licencia { $licence } necesita `{ $key }`.
check-licence-hint = Añádelo al manifiesto, con las palabras que pide la licencia.
check-reserved-id = El ID `homebrew` está reservado para el contenido propio de los personajes.
check-dependency-hint = Instala ese paquete o indícalo con --pack.

check-no-field = No hay ningún campo llamado `{ $name }`.
check-no-name = `{ $name }` no se refiere a nada que se pueda usar aquí.
check-formula-syntax = Esta fórmula no se puede leer: aquí se esperaba { $expected }.
check-no-such = { $kind ->
    [field] No hay ningún campo llamado `{ $name }`.
    [type] No hay ningún tipo de contenido llamado `{ $name }`.
    [action] No hay ninguna acción llamada `{ $name }`.
    [bands] No hay rangos de resultado llamados `{ $name }`.
    [item] No hay ningún elemento llamado `{ $name }`.
    [group] No hay ningún grupo llamado `{ $name }`.
   *[other] `{ $name }` no se refiere a nada.
}
check-tag-hint = Añádela a `tags` en las reglas.
check-loop = `{ $name }` depende de sí mismo: { $path }.
check-loop-hint = Convierte uno de ellos en un valor de entrada o calcúlalo a partir de otra cosa.
check-item-field = Un `{ $of }` no tiene el campo `{ $name }`.
check-item-field-hint = Decláralo en `contentTypes.{ $of }.fields`.
check-item-required = Todo `{ $of }` necesita el campo `{ $name }`.
check-no-param = La acción `{ $action }` no tiene el parámetro `{ $name }`.

check-no-group = `{ $name }` no está en ningún grupo, así que aparece en Otros.
check-no-group-hint = Dale `groups` o `hidden` en `display.fields`.
check-group-hint = Añádelo a `display.groups`.
check-empty-group = El grupo `{ $name }` no tiene campos, así que nunca aparece.
check-empty-group-hint = Dale `groups: [{ $name }]` a un campo, o una consulta `members` al grupo.
check-group-kind = El grupo `{ $name }` contiene acciones o contenido, así que no admite campos.
check-hidden-hint = Un campo oculto no aparece en ningún grupo.
check-hint-for-nothing = Un `{ $of }` no tiene `{ $name }`, así que estas indicaciones no hacen nada.
check-widget-type = Este control no admite un valor de este tipo, así que se ignora.
check-widget-max = Los puntos y los medidores necesitan un máximo, así que esto se muestra como número.
check-widget-max-hint = Dale al campo un `max` o un acompañante `as: max`.
check-format-type = Este formato es para números, así que aquí no hace nada.

check-missing-text = No hay texto para `{ $key }`.
check-missing-text-hint = Añade `{ $key }: …` a { $file }.
check-unused-text = Nada usa el texto `{ $key }`.
check-message = Las llaves de este mensaje no forman argumentos ICU.
check-message-hint = Cierra cada llave y dales a `plural` y `select` un caso `other`.
check-html = No se permite HTML en una descripción. Usa Markdown.
check-round-hint = Redondéalo con floor(…), ceil(…) o round(…).
check-roll-tag = Ninguna tirada tiene la etiqueta `{ $tag }`.
