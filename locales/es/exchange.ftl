# Machine-translated from English.

export-together = Exportar con los personajes vinculados…
export-bundle = Exportar con los paquetes dentro…
export-selected = Exportar los personajes seleccionados
export-written = { $count ->
    [one] Se escribió 1 personaje en { $file }.
   *[other] Se escribieron { $count } personajes en { $file }.
}
export-own-edition = { $name } se nombra pero no va dentro, porque es la edición propia de Sheaf. Todo Sheaf la tiene, y las demás aplicaciones usan el paquete oficial.
export-pack-absent = { $pack } { $version } se nombra pero no va dentro, porque Sheaf no lo tiene.
export-same-id = Dos de estos archivos son versiones distintas de { $name }, y una exportación solo admite una.
export-added = { $count ->
    [one] Se añadió 1 personaje a tu biblioteca.
   *[other] Se añadieron { $count } personajes a tu biblioteca.
}
export-replaced = { $count ->
    [one] Se reemplazó 1 personaje. Su versión anterior está en su historial.
   *[other] Se reemplazaron { $count } personajes. Sus versiones anteriores están en su historial.
}
export-nothing-new = Tu biblioteca ya tiene estos personajes. No se cambió nada.
export-unlisted = Un personaje usa { $pack } { $version }, que la exportación no incluye en «packs».

arrival-title = Abrir una exportación
arrival-note = Esto es lo que contiene { $file }. No se instala, descarga ni reemplaza nada sin que lo pidas.
arrival-add = Añadir los personajes
arrival-add-anyway = Añadir con mis paquetes
arrival-new = Nuevo en tu biblioteca
arrival-same = Ya está en tu biblioteca
arrival-differs = Tu biblioteca tiene otra versión
arrival-keep-mine = Conservar la mía
arrival-replace = Reemplazar la mía
arrival-install = Instalar
arrival-install-named = Instalar { $name }
standing-same = Ya tienes este paquete.
standing-own-edition = La edición propia de Sheaf sustituye al paquete oficial.
standing-differs = Tu paquete tiene esta versión pero otro contenido, así que estos personajes pueden tener otros valores con él.
standing-missing = No tienes este paquete. Sus personajes se pueden añadir ahora y jugar cuando esté instalado.
standing-embedded = La exportación lleva una copia dentro.
standing-linked = La exportación enlaza a { $link }
standing-ask = Pídeselo a quien te lo envió y suelta su archivo en esta ventana o pega un enlace a él.

official-packs = Paquetes oficiales
official-note = Los autores del formato publican estos juegos como paquetes npm. Obtén uno con una orden como `npm pack { $package }` e instala su .tgz, o pega arriba un enlace a ese archivo. Los demás idiomas están en un paquete cuyo nombre termina en `-i18n`. Haz clic en un juego para copiar su orden.
official-copy = Copiar la orden para { $name }, { $package }
official-copied = Se copió «npm pack { $package }». Ejecútalo en una terminal y suelta el .tgz en esta ventana.
official-how = Es un paquete oficial. Obtenlo con `npm pack { $package }` y suelta el .tgz en esta ventana, o pega un enlace a ese archivo.
official-missing = Es el paquete oficial { $name }: «npm pack { $package }» obtiene su .tgz.

address-heading = Desde un enlace
address-name = Enlace a un paquete
address-to = Enlace a { $name }
address-hint = Un enlace https a un release.json o un .tgz
address-install = Descargar e instalar
address-not-a-link = Pega un enlace completo, que empiece por https://. No se descargó nada.
address-not-https = Sheaf solo descarga de enlaces https, porque lo demás puede alterarse por el camino. No se descargó nada.
address-not-an-integrity = La huella de un paquete es «sha256-» y 44 caracteres más, como la da una exportación. El «sha512-» de npm es otra. No se instaló nada.
integrity = Huella
integrity-hint = Su huella, si te dieron una: sha256-…
download = Descargar
download-named = Descargar { $name }
download-status = El servidor no entrega ningún archivo para { $link } (estado { $status }). Revisa el enlace.
download-redirected = { $link } redirige a una dirección que no es https, y Sheaf no la sigue.
download-untrusted = No se pudo establecer una conexión segura para { $link }. Puede que este equipo no confíe en el certificado de su servidor.
download-unreachable = No se puede acceder a { $link }. Revisa el enlace y tu conexión.
download-interrupted = La descarga de { $link } se interrumpió. Vuelve a intentarlo.

install-downloading = Descargando: { $received } kB
install-downloading-of = Descargando: { $received } de { $total } kB
install-checking = Comprobando el paquete…
install-cancel = Cancelar la instalación
install-cancelled = Cancelado. El paquete no se instaló.
install-wrong-integrity = El paquete de { $origin } no coincide con su huella, así que es otra publicación o se ha alterado.
install-wrong-pack = { $origin } no es { $pack } { $version }, que es lo que necesita la exportación.
install-no-integrity = { $origin } contiene traducciones, que no tienen huella que comprobar. Instálalo sin ella.
install-no-languages = { $origin } se llama como un paquete de traducciones, pero no tiene en dist ningún archivo JSON de un idioma.
translation-named = Traducciones { $version } para { $pack }
translation-unused = Sin uso hasta que se instale su paquete
translation-older-title = ¿Usar traducciones más antiguas?
translation-older = «{ $name }» reemplazaría otras más recientes que están instaladas.

cli-export = Escribe personajes, con los que tienen vinculados, en una sola exportación
cli-export-files = Archivos de personaje
cli-export-output = El archivo .json o .yaml que se escribe, en lugar de la salida estándar
cli-export-embed = Incluye sus paquetes, salvo las ediciones propias de Sheaf
cli-export-extension = Una exportación se escribe en JSON o YAML, así que { $file } debe terminar en .json, .yaml o .yml.
cli-export-of-export = { $file } ya es una exportación. «sheaf convert» la escribe en otra notación.
cli-export-read = { $file } es una exportación de: { $names }.
cli-export-unchanged = --save no modifica una exportación. Ábrela en la ventana, que añade sus personajes a tu biblioteca.
cli-pack-embedded = { $name }: se usa la copia de la exportación, sin instalarla.
cli-pack-own-edition = { $name }: la edición propia de Sheaf sustituye al paquete oficial.
cli-pack-given = { $name }: se usa el paquete indicado, aunque no coincide con la huella de la exportación.
cli-pack-altered = { $name }: la copia de la exportación no coincide con su huella, así que se ha alterado.
cli-pack-differs = { $name }: el paquete instalado no coincide con la huella de la exportación. Indica cuál usar con --pack.
cli-pack-linked = { $name } no está instalado. La exportación enlaza a { $link }, que «sheaf install» puede obtener.
cli-pack-missing = { $name } no está instalado ni dentro de la exportación.
cli-install = Instala un paquete o sus traducciones
cli-install-source = Una carpeta, una publicación, un .tgz o un enlace https a uno de esos archivos
cli-install-integrity = Rechaza toda publicación que no tenga este sha256-…
cli-install-replaces = «{ $name }» reemplazaría otra cosa que Sheaf ya tiene. Añade --force para reemplazarla. No se cambió nada.
