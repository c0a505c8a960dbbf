# Machine-translated from English.

tables = Mesas
table-new = Nueva mesa
table-numbered = Mesa { $number }
table-line = { $round ->
    [0] { $count } en juego
   *[other] Ronda { $round } · { $count } en juego
}
table-empty = Aún no hay nadie. Añade héroes de tu biblioteca, monstruos de los perfiles de un juego o solo un nombre.
table-add = Añadir…
table-add-first = Añadir miembros…
table-added = { $count ->
    [one] Se añadió 1 PNJ.
   *[other] Se añadieron { $count } PNJ.
}
table-back = Volver a { $name }
undo-partly = Se deshizo, salvo para { $names }, por tener cambios posteriores. Deshacer en esa hoja retrocede más.
npc = PNJ

turn-first = Primer turno
turn-next = Sig. turno
order = Orden de turnos
order-roll = Tirar orden
order-sort = Ordenar
order-choose = Orden de turnos…
order-of = Orden de turno de { $name }
order-newcomers = Solo para quienes no tienen número
order-again = Empezar de nuevo para todos
order-end = Terminar los turnos
order-which = ¿Qué decide quién va primero? Sheaf lo recordará para este juego. También puedes escribir números o arrastrar a los miembros por su imagen.
order-by-hand = Escribe un número delante de cada nombre o arrastra a los miembros por su imagen.
order-by-roll = Tirar { $name }
order-by-field = Mayor { $name }
order-unrolled = No salió ningún número para { $names }. Escribe uno delante del nombre.

member-details = Detalles de { $name }
member-has-turn = Detalles de { $name }, que tiene el turno
member-open = Abrir la hoja completa
member-open-named = Abrir la hoja de { $name }
member-drag = Mover a { $name }
member-drag-hint = Arrastra para cambiar el orden.
member-name = Nombre del miembro
member-note = Nota sobre { $name }
member-note-hint = Añade una nota
member-missing = Ausente: este personaje ya no está en tu biblioteca.
member-unreadable = Este PNJ no se puede leer. Se conserva tal cual en el archivo de la mesa.
member-target = Objetivo
member-mark = Apuntar a { $name }
member-rolls = Todas las tiradas de { $name }
member-roll = { $name } tira { $roll }
member-give-turn = Dar el turno
member-keep = Mover a la biblioteca
member-remove = Quitar de la mesa
template-keep = Guardar como plantilla
template-kept = Se guardó en { $folder }. Con Añadir… puedes crear copias en cualquier mesa.
folder-templates = Plantillas

pool-change = Cambiar { $pool } de { $name }
pool-change-hint = Escribe una cantidad como 7, 12+5 o 2d6, con un tipo de daño si quieres, y pulsa Intro. Sin signo hace daño; + suma y − resta.
marked = { $count ->
    [one] 1 objetivo
   *[other] { $count } objetivos
}
marked-hint = Las tiradas apuntan a ellos.
marked-all = los objetivos
marked-effect = Efecto en los objetivos
marked-remove = Quitar los objetivos de la mesa
marked-clear = Desmarcar objetivos

adding-title = Añadir miembros · { $count } en juego
adding-stat-blocks = Perfiles
adding-name = Solo nombre
adding-add = Añadir
adding-seated = En juego
adding-seat = { $name } en la mesa
adding-count = Añadir { $count } × { $name }
adding-no-stat-blocks = Este juego no tiene perfiles de criaturas. Elige otro juego, crea PNJ al azar o añade un nombre.
adding-no-characters = Tu biblioteca aún no tiene personajes. No hacen falta para los perfiles, los PNJ al azar ni los nombres.
adding-open-file = Añadir a { $name } a la biblioteca para sentarse aquí
adding-name-note = Para alguien o algo que tenga turno y no necesite hoja: una multitud, un incendio, la marea que sube.
adding-name-box = Nombre del nuevo miembro

clocks = Relojes
clock = Reloj
clock-add = Añadir reloj
clock-name = Qué cuenta
clock-segments = { $count } segmentos
clocks-none = No hay relojes. Usa + para iniciar una cuenta regresiva.
member-menu = Más opciones de { $name }

turn-start-own = Empezar mi turno
turn-end-own = Terminar mi turno
turn-clock-failed = El turno ha cambiado, pero tendrás que aplicar tú sus efectos sobre { $name }. { $problem }
