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
check-unknown-tag = Ningún paquete declara la etiqueta `{ $tag }`.
check-tag-hint = Añádela a `tags` en las reglas.
check-not-a-member = La etiqueta `{ $tag }` no está entre los `members` de este valor.
check-loop = `{ $name }` depende de sí mismo: { $path }.
check-loop-hint = Convierte uno de ellos en un valor de entrada o calcúlalo a partir de otra cosa.
check-item-field = Un `{ $of }` no tiene el campo `{ $name }`.
check-item-field-hint = Decláralo en `contentTypes.{ $of }.fields`.
check-item-required = Todo `{ $of }` necesita el campo `{ $name }`.
check-item-value = El campo `{ $name }` no admite esto.
check-integers-hint = Se esperaba una lista de números enteros.
check-unique-hint = Se esperaba una lista de nombres, cada uno una sola vez.
check-item-type = `{ $name }` no es del tipo `{ $of }`.
check-no-param = La acción `{ $action }` no tiene el parámetro `{ $name }`.
check-not-taken = `{ $name }` no admite `{ $value }`.
check-derived-param = `{ $name }` tiene una `formula`, así que no se le puede dar un valor.
check-derived-param-hint = Indica los parámetros con los que se calcula.
check-long-decimal = `{ $number }` se redondea a seis decimales.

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
check-companion-itself = Un valor no puede ser su propio acompañante.
check-companion-role = Una casilla tiene como mucho un `modifier`, un `max` y un `detail`.
check-companion-hidden = `{ $name }` está oculto, así que no puede ser un acompañante.
check-companion-chain = `{ $name }` tiene sus propios acompañantes, así que no puede ser uno.
check-companion-number = Un `modifier` o un `max` es un número junto a otro número. Un `detail` puede ser cualquier cosa.

check-missing-text = No hay texto para `{ $key }`.
check-missing-text-hint = Añade `{ $key }: …` a { $file }.
check-unused-text = Nada usa el texto `{ $key }`.
check-phrase = Un requisito se inserta en una frase, así que no debería ser una.
check-phrase-hint = Escribe solo lo que hace falta, como «Fuerza 13».
check-slot-prompt = Esta pregunta es igual para todos los huecos.
check-slot-prompt-hint = Incluye `{"{slot}"}`.
check-argument = Este texto no recibe el argumento `{ $name }`.
check-argument-item-hint = Admite `name`, `tags`, un campo de elemento, `texts_<text>`, `self_<key>` o `tag_<tag>`, con `has_` delante o `_name` detrás.
check-argument-headline-hint = Admite `field_<field>`, `type_<type>` o `link_<slot>`, con `_` en lugar de cada punto.
check-argument-none-hint = No admite ninguno. Para mostrar llaves, ponlas entre apóstrofos.
check-argument-ambiguous = `{ $name }` podría ser `{ $first }` o `{ $second }`. Cambia el nombre de uno.
check-message-unclosed = Esta llave no se cierra donde termina su argumento.
check-message-stray = Esta llave no cierra nada, así que se muestra.
check-message-brace-hint = Para mostrar una llave, ponla entre apóstrofos.
check-message-name = Esto no es el nombre de un argumento.
check-message-name-hint = Usa letras, cifras y `_`, que también sustituye al punto y al guion.
check-message-kind = `{ $word }` no es un tipo de argumento.
check-message-offset = `offset` necesita un número detrás.
check-message-case-text = El caso `{ $word }` no tiene texto.
check-message-case-hint = Escribe cada caso como una palabra y luego su texto entre llaves.
check-message-other = Este `{ $word }` necesita un caso `other`.
check-message-deep = Estos argumentos están demasiado anidados.
check-message-case = Ningún número corresponde al caso `{ $word }`.
check-message-style = `{ $word }` no es un estilo de número que Sheaf conozca, así que se ignora.
check-message-style-hint = Usa `integer`, `percent` o un patrón como `::sign-always .00`.
check-html = No se permite HTML en una descripción. Usa Markdown.
check-round-hint = Redondéalo con floor(…), ceil(…) o round(…).

check-reserved = El formato se reserva aquí el nombre `{ $name }`.
check-reserved-hint = Usa cualquier nombre salvo { $list }.
check-field-root = `{ $name }` tiene significado propio en las fórmulas, así que otras aplicaciones rechazan un campo que empiece así.
check-field-root-hint = Empieza el ID con otra palabra.
check-field-keyword = Ninguna fórmula puede leer `{ $name }`, porque una parte es una palabra reservada.
check-name-from-field = Un nombre solo puede venir de un campo de tipo `string`, y `{ $name }` no lo es.
check-name-from-state = El nombre de una copia solo puede venir de un estado de tipo `string`, y `{ $name }` no lo es.
check-name-from-hint = Declara uno en `state`.
check-computed-is-state = `{ $name }` ya es un estado, así que el valor calculado necesita otro nombre.
check-per-copy = Solo los `fields` de un tipo de contenido pueden ser `perCopy`.
check-open = Ningún paquete puede añadir valores a esta enumeración, así que no puede ser `open`.
check-open-hint = Pueden serlo un campo, un campo de elemento, un estado o un parámetro de una acción de las reglas o de un elemento.
check-view-nested = `{ $name }` y `{ $other }` no se pueden leer a la vez de otro personaje, porque uno empieza por el otro.
check-view-field = El juego no tiene un campo `{ $name }` de este tipo.
check-view-hint = Si los participantes juegan a otro juego, nómbralo en el `pack` del rol.
check-view-open = Esto solo puede ser `open` si el campo `{ $name }` es una enumeración abierta.
check-link-start = El juego del vínculo `{ $link }` no tiene un inicio `{ $name }`.
check-standard-copies = Cada personaje recibe { $count } copias estándar de `{ $of }`, pero solo puede tener { $max }.

check-add-as = Los valores y las opciones en línea no tienen copias que añadir.
check-add-as-hint = `addAs` va con una consulta o con `items`.
check-active-when = Con `activate: false` lo elegido nunca está activo, así que esto solo retiene los `effects` de la propia elección.
check-unique-pack = Este grupo pertenece a `{ $pack }`, que no es este paquete ni una de sus dependencias.
check-preset-copy = `{ $name }` añade lo elegido como copias, así que una concesión no puede fijarlo. Déjaselo al jugador.
check-owner-self = Las reglas no tienen contenido al que pueda referirse `self`.
check-owner-self-hint = Nombra el elemento que tiene la elección.
check-no-choice = `{ $item }` no tiene la elección `{ $name }`.

check-no-results = `{ $action }` tiene un desenlace pero no `results`, así que su resultado no tiene texto.
check-no-results-hint = Enumera sus resultados o nombra unos `bands`.
check-done = Este paso nunca ofrece `#done`.
check-done-hint = Dale un `repeat` cuyo `min` sea menor que su `max`.
check-random-pauses = Un inicio aleatorio se detiene en este paso para preguntar.
check-random-pauses-hint = Dale `recommend` o `random`.
check-grant-only = `{ $name }` es `grantOnly`, así que no se puede añadir.
check-grant-only-hint = Concédelo, ofrécelo en una elección o dale `grantOnly: false` al elemento.
check-effect-place = Un efecto con `op: { $op }` no puede ir aquí.
check-effect-place-hint = Ponlo en los `effects` de un elemento, de un tipo de contenido o de las reglas.
check-from-self = Las reglas no tienen un elemento propio, así que aquí solo vale `any`.
check-band-value = Esto no afecta a la tirada de `{ $action }`, porque los rangos `{ $set }` no tienen `value`.
check-band-value-hint = Dales un `value`, o quita `band` para acotar el total.
