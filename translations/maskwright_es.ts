<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>MessageTemplate</name>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Sugerencia</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>%1,%2</source>
        <extracomment>Thousands, and what follows them.</extracomment>
        <translation>%1.%2</translation>
    </message>
    <message>
        <source>the schema would have more paths than the limit of %1, or their names are too long</source>
        <translation>el esquema tendría más rutas que el límite de %1, o sus nombres son demasiado largos</translation>
    </message>
    <message>
        <source>The tagger model has no valid header.</source>
        <translation>El modelo del etiquetador no tiene una cabecera válida.</translation>
    </message>
    <message>
        <source>The tagger model has format version %1; version %2 is required.</source>
        <translation>El modelo del etiquetador tiene la versión de formato %1; se requiere la versión %2.</translation>
    </message>
    <message>
        <source>The sizes in the tagger model&apos;s header do not match its %1 bytes or this program&apos;s network.</source>
        <translation>Los tamaños de la cabecera del modelo del etiquetador no coinciden con sus %1 bytes o con la red de este programa.</translation>
    </message>
    <message>
        <source>Job report</source>
        <translation>Informe del trabajo</translation>
    </message>
    <message>
        <source>Run ID</source>
        <translation>ID de ejecución</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Ejecutado por</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Key fingerprint</source>
        <translation>Huella de la clave</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>How to read the counts</source>
        <translation>Cómo leer los recuentos</translation>
    </message>
    <message>
        <source>The counts cover the cells that were written; in PROD, only those in the listed customers&apos; rows. Masked cells had a value and were processed by the algorithm. Among them, non-conforming cells did not match its input format, and had their letters and digits replaced. Unchanged cells equal their input.</source>
        <translation>Los recuentos abarcan las celdas escritas; en PROD, solo las de las filas de los clientes de la lista. Las celdas enmascaradas tenían un valor y las procesó el algoritmo. Entre ellas, las no conformes no tenían el formato de entrada esperado y se sustituyeron sus letras y dígitos. Las celdas sin cambios son iguales a su entrada.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>The workspace is open in another window or program.</source>
        <translation>El espacio de trabajo está abierto en otra ventana o en otro programa.</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>Ejecute con --help para obtener más información.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 columns are classified as personal. Rows sampled: %4. Rows fully scanned: %5.</source>
        <translation>%1: %2 de %3 columnas se clasifican como personales. Filas de la muestra: %4. Filas analizadas por completo: %5.</translation>
    </message>
    <message>
        <source>Inferred foreign key: %1 references %2.</source>
        <translation>Clave externa inferida: %1 hace referencia a %2.</translation>
    </message>
    <message>
        <source>%1 has values of %2 in %3</source>
        <translation>%1 tiene valores de %2 en %3</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>Verification report</source>
        <translation>Informe de verificación</translation>
    </message>
    <message>
        <source>Masked copy</source>
        <translation>Copia enmascarada</translation>
    </message>
    <message>
        <source>Identifier forms searched for</source>
        <translation>Formas de identificadores buscadas</translation>
    </message>
    <message>
        <source>Cells checked</source>
        <translation>Celdas comprobadas</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Not covered by this check</source>
        <translation>Lo que esta comprobación no cubre</translation>
    </message>
    <message>
        <source>Personal columns</source>
        <translation>Columnas personales</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>Comparados</translation>
    </message>
    <message>
        <source>Equal to the original</source>
        <translation>Iguales al original</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Review the personal data in files and databases, and write masked copies.</source>
        <translation>Revise los datos personales de archivos y bases de datos, y escriba copias enmascaradas.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sin nombre)</translation>
    </message>
    <message>
        <source>A workspace, a source or both. A source is delimited files, a directory of them, a SQLite file or a database URL.</source>
        <translation>Un espacio de trabajo, un origen o ambos. Un origen son archivos delimitados, un directorio que los contiene, un archivo SQLite o la URL de una base de datos.</translation>
    </message>
    <message>
        <source>The secret key file. Default: your personal key, generated on first use.</source>
        <translation>El archivo de la clave secreta. De forma predeterminada, su clave personal, generada en el primer uso.</translation>
    </message>
    <message>
        <source>Log each step to standard error: names, counts and durations, never a value.</source>
        <translation>Registra cada paso en la salida de error: nombres, recuentos y duraciones, nunca un valor.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
</context>
<context>
    <name>mw::MessageTemplate</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>One-to-one</source>
        <translation>Uno a uno</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>A value in the wrong column could be copied unmasked. Correct the file, or skip malformed rows with --skip-bad-rows. If the table starts on a later line or uses another delimiter, see --skip-rows and --delimiter.</source>
        <translation>Un valor en la columna equivocada podría copiarse sin enmascarar. Corrija el archivo u omita las filas mal formadas con --skip-bad-rows. Si la tabla empieza en una línea posterior o usa otro delimitador, consulte --skip-rows y --delimiter.</translation>
    </message>
    <message>
        <source>Assign an algorithm to each column, or copy it unmasked with --keep COLUMN.</source>
        <translation>Asigne un algoritmo a cada columna, o cópiela sin enmascarar con --keep COLUMNA.</translation>
    </message>
    <message>
        <source>Specify the ID column with --id-column COLUMN, or as &quot;idColumn&quot; in the plan.</source>
        <translation>Indique la columna de ID con --id-column COLUMNA, o como &quot;idColumn&quot; en el plan.</translation>
    </message>
    <message>
        <source>&quot;maskwright-cli algorithms&quot; lists them all. A name that only your Delphix account has can be declared in a plan, with the framework &quot;external&quot;.</source>
        <translation>&quot;maskwright-cli algorithms&quot; los muestra todos. Un nombre que solo exista en su cuenta de Delphix se puede declarar en un plan, con el método &quot;external&quot;.</translation>
    </message>
    <message>
        <source>Pass it with --plan.</source>
        <translation>Páselo con --plan.</translation>
    </message>
    <message>
        <source>Name the file&apos;s encoding with --encoding, such as --encoding windows-1252 or --encoding utf-16le.</source>
        <translation>Indique la codificación del archivo con --encoding, por ejemplo --encoding windows-1252 o --encoding utf-16le.</translation>
    </message>
    <message>
        <source>Pass --no-header if the file has no header, --skip-rows N if the header is on a later line, or --header if this row is the header.</source>
        <translation>Use --no-header si el archivo no tiene encabezado, --skip-rows N si el encabezado está en una línea posterior, o --header si esta fila es el encabezado.</translation>
    </message>
    <message>
        <source>Pass --skip-rows N with the number of lines above the header, or --no-header if there is none.</source>
        <translation>Use --skip-rows N con el número de líneas anteriores al encabezado, o --no-header si no lo hay.</translation>
    </message>
    <message>
        <source>Name the column in the file, or pass --header to take every field of the header as a column.</source>
        <translation>Ponga nombre a la columna en el archivo, o use --header para tomar cada campo del encabezado como una columna.</translation>
    </message>
    <message>
        <source>Correct the format in --date-format or in the plan.</source>
        <translation>Corrija el formato en --date-format o en el plan.</translation>
    </message>
    <message>
        <source>Give the format with --date-format COLUMN=dd/MM/yyyy or COLUMN=MM/dd/yyyy, or as &quot;dateFormat&quot; in the plan.</source>
        <translation>Indique el formato con --date-format COLUMNA=dd/MM/yyyy o COLUMNA=MM/dd/yyyy, o como &quot;dateFormat&quot; en el plan.</translation>
    </message>
    <message>
        <source>Pass --overwrite to replace the existing tables, or --reload to truncate and refill them.</source>
        <translation>Use --overwrite para reemplazar las tablas existentes, o --reload para vaciarlas y volver a llenarlas.</translation>
    </message>
    <message>
        <source>Set MASKWRIGHT_SOURCE_PASSWORD or MASKWRIGHT_DESTINATION_PASSWORD, or use the driver&apos;s own file, such as ~/.pgpass or ~/.my.cnf.</source>
        <translation>Defina MASKWRIGHT_SOURCE_PASSWORD o MASKWRIGHT_DESTINATION_PASSWORD, o use el archivo propio del controlador, como ~/.pgpass o ~/.my.cnf.</translation>
    </message>
    <message>
        <source>Write it in another encoding with --output-encoding utf-8.</source>
        <translation>Escríbala en otra codificación con --output-encoding utf-8.</translation>
    </message>
    <message>
        <source>If the header was misread, see --delimiter, --skip-rows and --no-header.</source>
        <translation>Si el encabezado se leyó mal, consulte --delimiter, --skip-rows y --no-header.</translation>
    </message>
    <message>
        <source>Assign an algorithm whose results satisfy the column&apos;s type and constraints, such as &quot;dlpx-core:CM Alpha-Numeric&quot; for text or &quot;dlpx-core:CM Numeric&quot; for numbers.</source>
        <translation>Asigne un algoritmo cuyos resultados cumplan el tipo y las restricciones de la columna, como &quot;dlpx-core:CM Alpha-Numeric&quot; para texto o &quot;dlpx-core:CM Numeric&quot; para números.</translation>
    </message>
    <message>
        <source>Select one table with --table or --query, or use a plan.</source>
        <translation>Seleccione una tabla con --table o --query, o use un plan.</translation>
    </message>
    <message>
        <source>Add each one to the plan, with an algorithm or &quot;keep&quot;. &quot;scan --plan OLD --write-plan NEW&quot; suggests them.</source>
        <translation>Añada cada una al plan, con un algoritmo o &quot;keep&quot;. &quot;scan --plan ANTERIOR --write-plan NUEVO&quot; los sugiere.</translation>
    </message>
    <message>
        <source>Add each one to the plan, with its columns or as &quot;skip&quot;.</source>
        <translation>Añada cada una al plan, con sus columnas o como &quot;skip&quot;.</translation>
    </message>
    <message>
        <source>JSON Lines requires one object on each line. --skip-bad-rows skips other lines.</source>
        <translation>JSON Lines requiere un objeto en cada línea. --skip-bad-rows omite las demás líneas.</translation>
    </message>
    <message>
        <source>Export such a map as an array of objects. If the member name is not personal data, pass --header.</source>
        <translation>Exporte ese mapa como una matriz de objetos. Si el nombre del miembro no es un dato personal, use --header.</translation>
    </message>
    <message>
        <source>Scan the data as a file, which finds every path, and add the new ones to the plan.</source>
        <translation>Analice los datos como archivo, para encontrar todas las rutas, y añada las nuevas al plan.</translation>
    </message>
    <message>
        <source>Pass --tls-certificate and --tls-key.</source>
        <translation>Use --tls-certificate y --tls-key.</translation>
    </message>
    <message>
        <source>Choose another output directory, or pass --overwrite to mask all files again.</source>
        <translation>Elija otro directorio de salida, o use --overwrite para volver a enmascarar todos los archivos.</translation>
    </message>
    <message>
        <source>Generate a new key with &quot;maskwright-cli keygen FILE&quot;. Its masked values will differ from those of any earlier key.</source>
        <translation>Genere una clave nueva con &quot;maskwright-cli keygen ARCHIVO&quot;. Sus valores enmascarados serán distintos de los de cualquier clave anterior.</translation>
    </message>
    <message>
        <source>Without --strict, a non-conforming value has its letters and digits replaced, and is counted.</source>
        <translation>Sin --strict, se reemplazan las letras y los dígitos de los valores no conformes, y se lleva la cuenta.</translation>
    </message>
    <message>
        <source>Set the algorithm&apos;s &quot;standIn&quot; in the plan.</source>
        <translation>Defina el &quot;standIn&quot; del algoritmo en el plan.</translation>
    </message>
    <message>
        <source>A custom lookup, or a built-in one such as &quot;dlpx-core:Gender SL&quot;, works on any number of rows.</source>
        <translation>Una lista de sustitución personalizada, o una integrada como &quot;dlpx-core:Gender SL&quot;, funciona con cualquier número de filas.</translation>
    </message>
    <message>
        <source>Set the column&apos;s &quot;part&quot; in the plan.</source>
        <translation>Defina el &quot;part&quot; de la columna en el plan.</translation>
    </message>
    <message>
        <source>Set the column&apos;s &quot;sexColumn&quot; in the plan.</source>
        <translation>Defina el &quot;sexColumn&quot; de la columna en el plan.</translation>
    </message>
    <message>
        <source>&quot;dlpx-core:CM Alpha-Numeric&quot; masks letters too.</source>
        <translation>&quot;dlpx-core:CM Alpha-Numeric&quot; también enmascara las letras.</translation>
    </message>
    <message>
        <source>Pass --overwrite to replace it.</source>
        <translation>Use --overwrite para reemplazarlo.</translation>
    </message>
    <message>
        <source>If it is an assignment, pass it with --assignment.</source>
        <translation>Si es una asignación, pásela con --assignment.</translation>
    </message>
    <message>
        <source>&quot;dlpx-core:Null Secure Lookup&quot; empties it in the listed customers&apos; rows.</source>
        <translation>&quot;dlpx-core:Null Secure Lookup&quot; la vacía en las filas de los clientes de la lista.</translation>
    </message>
    <message>
        <source>Correct the quotes in the file.</source>
        <translation>Corrija las comillas del archivo.</translation>
    </message>
    <message>
        <source>Keep the column, or use &quot;mw:Hash&quot;, a token or &quot;dlpx-core:Null Secure Lookup&quot;.</source>
        <translation>Conserve la columna, o use &quot;mw:Hash&quot;, un token o &quot;dlpx-core:Null Secure Lookup&quot;.</translation>
    </message>
    <message>
        <source>If they all hold the same customers&apos; IDs, pass --allow-mixed-ids.</source>
        <translation>Si todas contienen los ID de los mismos clientes, use --allow-mixed-ids.</translation>
    </message>
    <message>
        <source>Pass --near-ids match to mask such rows too, or --near-ids ignore to leave them.</source>
        <translation>Use --near-ids match para enmascarar también esas filas, o --near-ids ignore para dejarlas como están.</translation>
    </message>
    <message>
        <source>Specify the customer list with --customers FILE.</source>
        <translation>Indique la lista de clientes con --customers ARCHIVO.</translation>
    </message>
    <message>
        <source>Check the list and the ID column. If this is expected, pass --allow-no-match.</source>
        <translation>Compruebe la lista y la columna de ID. Si es lo esperado, use --allow-no-match.</translation>
    </message>
    <message>
        <source>Specify the customer table with --customer-table NAME, or as &quot;customerTable&quot; in the plan.</source>
        <translation>Indique la tabla de clientes con --customer-table NOMBRE, o como &quot;customerTable&quot; en el plan.</translation>
    </message>
    <message>
        <source>In the plan, set the table&apos;s &quot;customerPath&quot; to the foreign key columns that lead to the customer table, or to [] to leave all its rows unchanged. Add foreign keys that the source does not declare under &quot;links&quot;.</source>
        <translation>En el plan, defina el &quot;customerPath&quot; de la tabla con las columnas de clave foránea que llevan a la tabla de clientes, o con [] para no modificar ninguna de sus filas. Añada en &quot;links&quot; las claves foráneas que el origen no declara.</translation>
    </message>
    <message>
        <source>Choose another with --id-column, or pass --allow-personal-id.</source>
        <translation>Elija otra con --id-column, o use --allow-personal-id.</translation>
    </message>
    <message>
        <source>Export the table again with its IDs as text, or pass --near-ids ignore to leave such rows.</source>
        <translation>Vuelva a exportar la tabla con los ID como texto, o use --near-ids ignore para dejar esas filas como están.</translation>
    </message>
    <message>
        <source>Pass --keep-erased to leave such tokens in place.</source>
        <translation>Use --keep-erased para dejar esos tokens como están.</translation>
    </message>
    <message>
        <source>Check --column, or pass --keep-other-values to copy such values.</source>
        <translation>Compruebe --column, o use --keep-other-values para copiar esos valores.</translation>
    </message>
    <message>
        <source>The token was recorded in another vault, or has been modified.</source>
        <translation>El token se registró en otra bóveda o se ha modificado.</translation>
    </message>
    <message>
        <source>Specify the vault&apos;s key with --key-file.</source>
        <translation>Indique la clave de la bóveda con --key-file.</translation>
    </message>
    <message>
        <source>Specify a vault with --vault FILE. It is created if it does not exist.</source>
        <translation>Indique una bóveda con --vault ARCHIVO. Si no existe, se crea.</translation>
    </message>
    <message>
        <source>Remove the value from the source, add it to the plan&apos;s &quot;allowList&quot;, or pass --allow-schema-findings.</source>
        <translation>Quite el valor del origen, añádalo a la &quot;allowList&quot; del plan o use --allow-schema-findings.</translation>
    </message>
    <message>
        <source>Assign an algorithm to the column, or copy it unmasked with --keep COLUMN or &quot;keep-anyway&quot; in the plan.</source>
        <translation>Asigne un algoritmo a la columna, o cópiela sin enmascarar con --keep COLUMNA o con &quot;keep-anyway&quot; en el plan.</translation>
    </message>
    <message>
        <source>Key fingerprint: %1.</source>
        <translation>Huella de la clave: %1.</translation>
    </message>
    <message>
        <source>Generated the key %1, with the fingerprint %2.</source>
        <translation>Se generó la clave %1, con la huella %2.</translation>
    </message>
    <message>
        <source>The report needs a separate file: %1 is already an input or output of the job.</source>
        <translation>El informe necesita un archivo distinto: %1 ya es una entrada o una salida del trabajo.</translation>
    </message>
    <message>
        <source>Pass --assignment FILE or --plan FILE. &quot;scan --write-plan FILE&quot; writes an initial plan.</source>
        <translation>Use --assignment ARCHIVO o --plan ARCHIVO. &quot;scan --write-plan ARCHIVO&quot; escribe un plan inicial.</translation>
    </message>
    <message>
        <source>Standard input cannot be both the source and the customer list.</source>
        <translation>La entrada estándar no puede ser a la vez el origen y la lista de clientes.</translation>
    </message>
    <message>
        <source>--date-format takes COLUMN=PATTERN, such as Born=dd/MM/yyyy.</source>
        <translation>--date-format espera COLUMNA=PATRÓN, por ejemplo Nacimiento=dd/MM/yyyy.</translation>
    </message>
    <message>
        <source>There is no other vault to merge.</source>
        <translation>No hay ninguna otra bóveda que combinar.</translation>
    </message>
    <message>
        <source>Merged into %1. Vaults: %2. Entries read: %3.</source>
        <translation>Se combinó en %1. Bóvedas: %2. Entradas leídas: %3.</translation>
    </message>
    <message>
        <source>An assignment covers one table, and this source has %1. Use --write-plan.</source>
        <translation>Una asignación abarca una sola tabla, y este origen tiene %1. Use --write-plan.</translation>
    </message>
    <message>
        <source>Each --write option needs a separate file.</source>
        <translation>Cada opción --write necesita un archivo distinto.</translation>
    </message>
    <message>
        <source>--write-data-factory reads the table twice, so the source cannot be a stream.</source>
        <translation>--write-data-factory lee la tabla dos veces, así que el origen no puede ser un flujo.</translation>
    </message>
    <message>
        <source>There is no target %1. Choose maskwright or delphix.</source>
        <translation>No existe la plataforma %1. Elija maskwright o delphix.</translation>
    </message>
    <message>
        <source>The plan has no table %1.</source>
        <translation>El plan no tiene la tabla %1.</translation>
    </message>
    <message>
        <source>%1 must contain the bearer token on one line.</source>
        <translation>%1 debe contener el token de portador en una sola línea.</translation>
    </message>
    <message>
        <source>%1 is a secret key. Clients receive the bearer token, so it must be a different secret.</source>
        <translation>%1 es una clave secreta. Los clientes reciben el token de portador, así que debe ser un secreto distinto.</translation>
    </message>
    <message>
        <source>Listening on %1 with the key %2.</source>
        <translation>Escuchando en %1 con la clave %2.</translation>
    </message>
    <message>
        <source>There is no format %1. Choose %2.</source>
        <translation>No existe el formato %1. Elija %2.</translation>
    </message>
    <message>
        <source>There is no language %1. Choose english or spanish.</source>
        <translation>No existe el idioma %1. Elija english o spanish.</translation>
    </message>
    <message>
        <source>Files masked: %1. Not masked: %2. Key fingerprint: %3.</source>
        <translation>Archivos enmascarados: %1. Sin enmascarar: %2. Huella de la clave: %3.</translation>
    </message>
    <message>
        <source>A template has the unknown slot %1.</source>
        <translation>Una plantilla tiene el marcador desconocido %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>%1: the order of day and month in column %2 is ambiguous. Masking it needs a &quot;dateFormat&quot; in the plan, or --date-format.</source>
        <translation>%1: el orden del día y el mes en la columna %2 es ambiguo. Para enmascararla hace falta un &quot;dateFormat&quot; en el plan, o --date-format.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>El archivo cambió mientras se leía.</translation>
    </message>
    <message>
        <source>The column headers look Spanish. Set the language to Spanish to mask with Spanish names and addresses.</source>
        <translation>Los encabezados de las columnas parecen estar en español. Elija el español como idioma para enmascarar con nombres y direcciones españoles.</translation>
    </message>
    <message>
        <source>it is generated, so its algorithm is used only where a copy cannot compute it again</source>
        <translation>es una columna generada, así que su algoritmo solo se usa cuando una copia no puede volver a calcularla</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Internal error: %1.</source>
        <translation>Error interno: %1.</translation>
    </message>
    <message>
        <source>Internal error: an exception of unknown type.</source>
        <translation>Error interno: una excepción de tipo desconocido.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>delimited text</source>
        <translation>texto delimitado</translation>
    </message>
    <message>
        <source>The quote that opens on line %1 is not closed within the limit of %2 MiB for a row.</source>
        <translation>Las comillas que se abren en la línea %1 no se cierran dentro del límite de %2 MiB por fila.</translation>
    </message>
    <message>
        <source>The table cannot be appended to the first table: only one of them has the column %1.</source>
        <translation>La tabla no se puede añadir a la primera: solo una de ellas tiene la columna %1.</translation>
    </message>
    <message>
        <source>The delimiter must be &quot;tab&quot; or one ASCII character other than a letter, a digit or a quote.</source>
        <translation>El delimitador debe ser &quot;tab&quot; o un carácter ASCII que no sea una letra, un dígito ni una comilla.</translation>
    </message>
    <message>
        <source>It is unclear where the table starts: line %1 has %2 and line %3 has %4.</source>
        <translation>No está claro dónde empieza la tabla: la línea %1 tiene %2 y la línea %3 tiene %4.</translation>
    </message>
    <message>
        <source>%1 field</source>
        <translation>%1 campo</translation>
    </message>
    <message>
        <source>%1 fields</source>
        <translation>%1 campos</translation>
    </message>
    <message>
        <source>The file is empty: it has no header and no rows.</source>
        <translation>El archivo está vacío: no tiene encabezado ni filas.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation>La tabla supera el límite de %1 columnas.</translation>
    </message>
    <message>
        <source>The file ends before line %1.</source>
        <translation>El archivo termina antes de la línea %1.</translation>
    </message>
    <message>
        <source>The quote that opens on line %1 is never closed.</source>
        <translation>Las comillas que se abren en la línea %1 no se cierran.</translation>
    </message>
    <message>
        <source>Line %1 has a value after the last column that the header names.</source>
        <translation>La línea %1 tiene un valor después de la última columna que nombra el encabezado.</translation>
    </message>
    <message>
        <source>Line %1 has %2, where the table&apos;s rows have %3.</source>
        <translation>La línea %1 tiene %2, pero las filas de la tabla tienen %3.</translation>
    </message>
    <message>
        <source>Cannot read the directory %1: %2.</source>
        <translation>No se puede leer el directorio %1: %2.</translation>
    </message>
    <message>
        <source>The directory %1 contains no table file. The supported extensions are %2.</source>
        <translation>El directorio %1 no contiene ningún archivo de tabla. Las extensiones admitidas son %2.</translation>
    </message>
    <message>
        <source>Skipped files that are empty or are not tables: %1.</source>
        <translation>Se han omitido los archivos vacíos o que no son tablas: %1.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>Standard input can be read only once.</source>
        <translation>La entrada estándar solo se puede leer una vez.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>Tables and queries can be chosen only from a database.</source>
        <translation>Solo se pueden elegir tablas y consultas de una base de datos.</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>On line %1, the elements of the arrays times the number of paths exceed the limit of %2.</source>
        <translation>En la línea %1, los elementos de las matrices por el número de rutas superan el límite de %2.</translation>
    </message>
    <message>
        <source>The input has no non-empty record.</source>
        <translation>La entrada no tiene ningún registro con contenido.</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1</source>
        <translation>su anidamiento supera el límite de %1</translation>
    </message>
    <message>
        <source>it is not one whole and valid JSON object, or it has NaN or half of a surrogate pair</source>
        <translation>no es un único objeto JSON completo y válido, o contiene NaN o la mitad de un par sustituto</translation>
    </message>
    <message>
        <source>Line %1 cannot be read: %2.</source>
        <translation>No se puede leer la línea %1: %2.</translation>
    </message>
    <message>
        <source>The address is not of the form SCHEME://USER@HOST:PORT/DATABASE.</source>
        <translation>La dirección no tiene la forma ESQUEMA://USUARIO@SERVIDOR:PUERTO/BASE_DE_DATOS.</translation>
    </message>
    <message>
        <source>Cannot connect: %1</source>
        <translation>No se puede conectar: %1</translation>
    </message>
    <message>
        <source>The connection to the database was lost.</source>
        <translation>Se perdió la conexión con la base de datos.</translation>
    </message>
    <message>
        <source>The query must be one statement that returns rows and changes nothing.</source>
        <translation>La consulta debe ser una sola instrucción que devuelva filas y no modifique nada.</translation>
    </message>
    <message>
        <source>A row is larger than the limit of %1 MiB.</source>
        <translation>Una fila supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>%1 offers no snapshot that leaves writers unblocked, so each table is read as it is when the job reaches it.</source>
        <translation>%1 no ofrece una instantánea que no bloquee las escrituras, así que cada tabla se lee tal como está cuando el trabajo llega a ella.</translation>
    </message>
    <message>
        <source>The table changed while it was being read.</source>
        <translation>La tabla cambió mientras se leía.</translation>
    </message>
    <message>
        <source>The destination&apos;s table %1 has no column %2.</source>
        <translation>La tabla %1 del destino no tiene la columna %2.</translation>
    </message>
    <message>
        <source>Two sources would both be written to %1.</source>
        <translation>Se escribirían dos orígenes en %1.</translation>
    </message>
    <message>
        <source>In row %1, the column %2 would get %3.</source>
        <translation>En la fila %1, la columna %2 recibiría %3.</translation>
    </message>
    <message>
        <source>After the reload, %1 of %2 would refer to no row of %3. Reload both tables in one job.</source>
        <translation>Tras la recarga, %1 de %2 no harían referencia a ninguna fila de %3. Recargue ambas tablas en un mismo trabajo.</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>In the copy, %1 of %2 would refer through %3 to no row of %4. Keys that differ from their parents only in case, accents or trailing spaces must be corrected in the source.</source>
        <translation>En la copia habría %1 de %2 cuya referencia mediante %3 no llevaría a ninguna fila de %4. Las claves que solo difieren de sus claves principales en mayúsculas, acentos o espacios finales deben corregirse en el origen.</translation>
    </message>
    <message>
        <source>The table %1 cannot be replaced: its triggers would fire or be lost, and a trigger can copy the old rows into another table. %2</source>
        <translation>La tabla %1 no se puede reemplazar: sus disparadores se ejecutarían o se perderían, y un disparador puede copiar las filas antiguas a otra tabla. %2</translation>
    </message>
    <message>
        <source>The table %1 cannot be replaced: %2, which is not part of the job, refers to it. Include both tables in the job.</source>
        <translation>La tabla %1 no se puede reemplazar: %2, que no forma parte del trabajo, hace referencia a ella. Incluya ambas tablas en el trabajo.</translation>
    </message>
    <message>
        <source>The destination already has the table %1.</source>
        <translation>El destino ya tiene la tabla %1.</translation>
    </message>
    <message>
        <source>The destination has no table %1 to reload.</source>
        <translation>El destino no tiene ninguna tabla %1 que recargar.</translation>
    </message>
    <message>
        <source>A MySQL address is mysql://USER@HOST:PORT/DATABASE.</source>
        <translation>Una dirección de MySQL tiene la forma mysql://USUARIO@HOST:PUERTO/BASE_DE_DATOS.</translation>
    </message>
    <message>
        <source>A MySQL address has no parameter %1. Known: %2.</source>
        <translation>Una dirección de MySQL no admite el parámetro %1. Se admiten: %2.</translation>
    </message>
    <message>
        <source>The ssl-mode must be one of: %1.</source>
        <translation>El valor de ssl-mode debe ser uno de estos: %1.</translation>
    </message>
    <message>
        <source>TLS is required, and the server does not offer it.</source>
        <translation>Se requiere TLS, y el servidor no lo ofrece.</translation>
    </message>
    <message>
        <source>%1 says: %2 (error %3).</source>
        <translation>%1 indica: %2 (error %3).</translation>
    </message>
    <message>
        <source>%1 says that two rows have the same key %2.</source>
        <translation>%1 indica que dos filas tienen la misma clave %2.</translation>
    </message>
    <message>
        <source>%1 refused a row (error %2).</source>
        <translation>%1 rechazó una fila (error %2).</translation>
    </message>
    <message>
        <source>%1 says that a value does not fit the column %2 (error %3).</source>
        <translation>%1 indica que un valor no encaja en la columna %2 (error %3).</translation>
    </message>
    <message>
        <source>%1 could not read the rows (error %2, state %3).</source>
        <translation>%1 no pudo leer las filas (error %2, estado %3).</translation>
    </message>
    <message>
        <source>The source is a read-only server, and may be a replica of the destination. To let the job check that, grant REPLICATION CLIENT to the source&apos;s user.</source>
        <translation>El origen es un servidor de solo lectura y puede ser una réplica del destino. Para que el trabajo pueda comprobarlo, conceda REPLICATION CLIENT al usuario del origen.</translation>
    </message>
    <message>
        <source>any triggers</source>
        <translation>los disparadores que haya</translation>
    </message>
    <message>
        <source>any routines</source>
        <translation>las rutinas que haya</translation>
    </message>
    <message>
        <source>any events</source>
        <translation>los eventos que haya</translation>
    </message>
    <message>
        <source>The destination&apos;s user needs the TRIGGER privilege to see whether there are any.</source>
        <translation>El usuario del destino necesita el privilegio TRIGGER para ver si hay alguno.</translation>
    </message>
    <message>
        <source>Another job is writing %1.</source>
        <translation>Otro trabajo está escribiendo %1.</translation>
    </message>
    <message>
        <source>These events are copied, but disabled: %1.</source>
        <translation>Estos eventos se copian, pero desactivados: %1.</translation>
    </message>
    <message>
        <source>The masked tables are in place with their constraints and triggers, but some of those may have temporary names, and views, routines and sequences may be out of date.</source>
        <translation>Las tablas enmascaradas están en su sitio con sus restricciones y disparadores, pero algunos pueden tener nombres temporales, y las vistas, rutinas y secuencias pueden estar desactualizadas.</translation>
    </message>
    <message>
        <source>The destination lacks these collations, so they are replaced: %1.</source>
        <translation>El destino no tiene estas intercalaciones, así que se sustituyen: %1.</translation>
    </message>
    <message>
        <source>The destination requires a primary key, so these tables have the invisible column maskwright_row_id: %1.</source>
        <translation>El destino exige una clave primaria, así que estas tablas tienen la columna invisible maskwright_row_id: %1.</translation>
    </message>
    <message>
        <source>Drop them for the reload, or make a new copy.</source>
        <translation>Elimínelos para la recarga, o haga una copia nueva.</translation>
    </message>
    <message>
        <source>The table %1 cannot be reloaded: its history or its sequence would keep original values. %2</source>
        <translation>La tabla %1 no se puede recargar: su historial o su secuencia conservaría valores originales. %2</translation>
    </message>
    <message>
        <source>The ODBC driver says: %1 (state %2).</source>
        <translation>El controlador ODBC indica: %1 (estado %2).</translation>
    </message>
    <message>
        <source>The database says that a row breaks a constraint (state %1).</source>
        <translation>La base de datos indica que una fila incumple una restricción (estado %1).</translation>
    </message>
    <message>
        <source>The database says that a value does not fit its column (state %1).</source>
        <translation>La base de datos indica que un valor no encaja en su columna (estado %1).</translation>
    </message>
    <message>
        <source>The database refused a statement (state %1, error %2).</source>
        <translation>La base de datos rechazó una sentencia (estado %1, error %2).</translation>
    </message>
    <message>
        <source>the foreign key from %1 to %2</source>
        <translation>la clave externa de %1 a %2</translation>
    </message>
    <message>
        <source>Turn SYSTEM_VERSIONING off, or make a new copy.</source>
        <translation>Desactive SYSTEM_VERSIONING, o haga una copia nueva.</translation>
    </message>
    <message>
        <source>In row %1, the text in the column %2 is not valid UTF-8.</source>
        <translation>En la fila %1, el texto de la columna %2 no es UTF-8 válido.</translation>
    </message>
    <message>
        <source>The column %1 may refer to large objects. They are neither masked nor copied, and a reload leaves the destination&apos;s own in place.</source>
        <translation>La columna %1 puede hacer referencia a objetos grandes. No se enmascaran ni se copian, y una recarga conserva los del destino.</translation>
    </message>
    <message>
        <source>a value is too long</source>
        <translation>un valor es demasiado largo</translation>
    </message>
    <message>
        <source>a number is out of range</source>
        <translation>un número está fuera de rango</translation>
    </message>
    <message>
        <source>a text has a NUL, or bytes that are not valid in its encoding</source>
        <translation>un texto tiene un NUL, o bytes no válidos en su codificación</translation>
    </message>
    <message>
        <source>a null is in a NOT NULL column</source>
        <translation>hay un nulo en una columna NOT NULL</translation>
    </message>
    <message>
        <source>a row refers to a key that is missing</source>
        <translation>una fila hace referencia a una clave que no existe</translation>
    </message>
    <message>
        <source>two rows have the same key</source>
        <translation>dos filas tienen la misma clave</translation>
    </message>
    <message>
        <source>a row fails a check</source>
        <translation>una fila incumple una restricción</translation>
    </message>
    <message>
        <source>a value does not fit its type</source>
        <translation>un valor no encaja en su tipo</translation>
    </message>
    <message>
        <source>it refused a row</source>
        <translation>rechazó una fila</translation>
    </message>
    <message>
        <source>PostgreSQL ran out of locks, because the job holds one for each table, index and sequence until it commits. Raise max_locks_per_transaction on this server and restart it, or copy fewer tables in one job.</source>
        <translation>PostgreSQL se quedó sin bloqueos, porque el trabajo mantiene uno por cada tabla, índice y secuencia hasta confirmar. Aumente max_locks_per_transaction en este servidor y reinícielo, o copie menos tablas en un trabajo.</translation>
    </message>
    <message>
        <source>PostgreSQL says: %1 (state %2).</source>
        <translation>PostgreSQL indica: %1 (estado %2).</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>estado %1</translation>
    </message>
    <message>
        <source>table %1</source>
        <translation>tabla %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
    </message>
    <message>
        <source>constraint %1</source>
        <translation>restricción %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>PostgreSQL says that %1 (%2).</source>
        <translation>PostgreSQL indica que %1 (%2).</translation>
    </message>
    <message>
        <source>Cannot create a socket for pg_dump in /tmp.</source>
        <translation>No se puede crear un socket para pg_dump en /tmp.</translation>
    </message>
    <message>
        <source>Copying PostgreSQL&apos;s definitions needs the program pg_dump, which is not on the search path.</source>
        <translation>Para copiar las definiciones de PostgreSQL hace falta el programa pg_dump, que no está en la ruta de búsqueda.</translation>
    </message>
    <message>
        <source>pg_dump could not read the definitions: %1</source>
        <translation>pg_dump no pudo leer las definiciones: %1</translation>
    </message>
    <message>
        <source>The source&apos;s user lacks SELECT on these sequences, so they continue above the largest integer key in the copy and not from their own values: %1.</source>
        <translation>El usuario del origen no tiene SELECT sobre estas secuencias, así que continúan por encima de la mayor clave entera de la copia y no desde sus propios valores: %1.</translation>
    </message>
    <message>
        <source>These extensions are not installed on the server, or only a superuser may create them: %1.</source>
        <translation>Estas extensiones no están instaladas en el servidor, o solo un superusuario puede crearlas: %1.</translation>
    </message>
    <message>
        <source>SQLite says: %1.</source>
        <translation>SQLite indica: %1.</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 no es un archivo normal.</translation>
    </message>
    <message>
        <source>%1 exists, so another program has the destination open, or crashed.</source>
        <translation>%1 existe, así que otro programa tiene abierto el destino o se cerró inesperadamente.</translation>
    </message>
    <message>
        <source>the words of the contentless index %1</source>
        <translation>las palabras del índice sin contenido %1</translation>
    </message>
    <message>
        <source>Only the application defines the collations %1. If a key uses one, run REINDEX in the application before it reads the copy.</source>
        <translation>Solo la aplicación define las intercalaciones %1. Si una clave usa alguna, ejecute REINDEX en la aplicación antes de que lea la copia.</translation>
    </message>
    <message>
        <source>There is no table %1. The nearest are: %2.</source>
        <translation>No existe la tabla %1. Las más parecidas son: %2.</translation>
    </message>
    <message>
        <source>Choose tables or a query, not both.</source>
        <translation>Elija tablas o una consulta, no ambas cosas.</translation>
    </message>
    <message>
        <source>a database</source>
        <translation>una base de datos</translation>
    </message>
    <message>
        <source>The database %1 must be the only source.</source>
        <translation>La base de datos %1 debe ser el único origen.</translation>
    </message>
    <message>
        <source>The database is not connected.</source>
        <translation>La base de datos no está conectada.</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2 text.</source>
        <translation>La línea %1 no es texto %2 válido.</translation>
    </message>
    <message>
        <source>The row at line %1 is longer than the limit of %2 MiB.</source>
        <translation>La fila de la línea %1 supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>This is %1, not delimited text. Save or export it as CSV.</source>
        <translation>Esto es %1, no texto delimitado. Guárdelo o expórtelo como CSV.</translation>
    </message>
    <message>
        <source>an Excel workbook (.xlsx) or a zip archive</source>
        <translation>un libro de Excel (.xlsx) o un archivo zip</translation>
    </message>
    <message>
        <source>a zip archive</source>
        <translation>un archivo zip</translation>
    </message>
    <message>
        <source>an Excel workbook (.xls) or another Office document</source>
        <translation>un libro de Excel (.xls) u otro documento de Office</translation>
    </message>
    <message>
        <source>a Parquet file</source>
        <translation>un archivo Parquet</translation>
    </message>
    <message>
        <source>an Avro file</source>
        <translation>un archivo Avro</translation>
    </message>
    <message>
        <source>an Arrow file</source>
        <translation>un archivo Arrow</translation>
    </message>
    <message>
        <source>a SQLite database</source>
        <translation>una base de datos SQLite</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>un documento PDF</translation>
    </message>
    <message>
        <source>a gzip archive</source>
        <translation>un archivo gzip</translation>
    </message>
    <message>
        <source>a Zstandard archive</source>
        <translation>un archivo Zstandard</translation>
    </message>
    <message>
        <source>an xz archive</source>
        <translation>un archivo xz</translation>
    </message>
    <message>
        <source>a bzip2 archive</source>
        <translation>un archivo bzip2</translation>
    </message>
    <message>
        <source>a 7-Zip archive</source>
        <translation>un archivo 7-Zip</translation>
    </message>
    <message>
        <source>Line 1 has NUL bytes: the file is binary, or UTF-16 without a byte-order mark.</source>
        <translation>La línea 1 tiene bytes NUL: el archivo es binario, o UTF-16 sin marca de orden de bytes.</translation>
    </message>
    <message>
        <source>This is JSON, not delimited text. JSON Lines, with an object on each line, is read from a .jsonl file, or with --format jsonl.</source>
        <translation>Esto es JSON, no texto delimitado. JSON Lines, con un objeto en cada línea, se lee de un archivo .jsonl o con --format jsonl.</translation>
    </message>
    <message>
        <source>XML or HTML</source>
        <translation>XML o HTML</translation>
    </message>
    <message>
        <source>A %1 file cannot be written. The output can be %2.</source>
        <translation>No se puede escribir un archivo %1. La salida puede ser %2.</translation>
    </message>
    <message>
        <source>The system&apos;s random number generator is not available.</source>
        <translation>El generador de números aleatorios del sistema no está disponible.</translation>
    </message>
    <message>
        <source>Credit card</source>
        <translation>Tarjeta de crédito</translation>
    </message>
    <message>
        <source>Crypto wallet</source>
        <translation>Billetera cripto</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Domain name</source>
        <translation>Nombre de dominio</translation>
    </message>
    <message>
        <source>Email address</source>
        <translation>Correo electrónico</translation>
    </message>
    <message>
        <source>IBAN</source>
        <translation>IBAN</translation>
    </message>
    <message>
        <source>IP address</source>
        <translation>Dirección IP</translation>
    </message>
    <message>
        <source>Nationality, religion or politics</source>
        <translation>Nacionalidad, religión o política</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Phone number</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>Medical licence</source>
        <translation>Licencia médica</translation>
    </message>
    <message>
        <source>US bank number</source>
        <translation>Número bancario de EE. UU.</translation>
    </message>
    <message>
        <source>US driver&apos;s licence</source>
        <translation>Licencia de conducir de EE. UU.</translation>
    </message>
    <message>
        <source>US ITIN</source>
        <translation>ITIN de EE. UU.</translation>
    </message>
    <message>
        <source>US passport</source>
        <translation>Pasaporte de EE. UU.</translation>
    </message>
    <message>
        <source>US Social Security number</source>
        <translation>N.º de Seguro Social de EE. UU.</translation>
    </message>
    <message>
        <source>UK NHS number</source>
        <translation>N.º del NHS británico</translation>
    </message>
    <message>
        <source>Spanish NIF</source>
        <translation>NIF español</translation>
    </message>
    <message>
        <source>Singapore NRIC or FIN</source>
        <translation>NRIC o FIN de Singapur</translation>
    </message>
    <message>
        <source>Australian business number</source>
        <translation>N.º de negocio australiano</translation>
    </message>
    <message>
        <source>Australian company number</source>
        <translation>N.º de sociedad australiano</translation>
    </message>
    <message>
        <source>Australian tax file number</source>
        <translation>N.º fiscal australiano</translation>
    </message>
    <message>
        <source>Australian Medicare number</source>
        <translation>N.º de Medicare australiano</translation>
    </message>
    <message>
        <source>Credential</source>
        <translation>Credencial</translation>
    </message>
    <message>
        <source>Other identifier</source>
        <translation>Otro identificador</translation>
    </message>
    <message>
        <source>Sensitive attribute</source>
        <translation>Atributo sensible</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Texto libre</translation>
    </message>
    <message>
        <source>A custom classifier needs a name.</source>
        <translation>Un clasificador personalizado necesita un nombre.</translation>
    </message>
    <message>
        <source>The category %1 is built in. Choose another name.</source>
        <translation>La categoría %1 está predefinida. Elija otro nombre.</translation>
    </message>
    <message>
        <source>The custom classifier %1 needs header words, a pattern or a word list.</source>
        <translation>El clasificador personalizado %1 necesita palabras de encabezado, un patrón o una lista de palabras.</translation>
    </message>
    <message>
        <source>The pattern of the custom classifier %1 is not valid RE2: %2.</source>
        <translation>El patrón del clasificador personalizado %1 no es RE2 válido: %2.</translation>
    </message>
    <message>
        <source>The pattern of the custom classifier %1 matches empty text.</source>
        <translation>El patrón del clasificador personalizado %1 coincide con un texto vacío.</translation>
    </message>
    <message>
        <source>a match for the custom classifier</source>
        <translation>conformes con el clasificador personalizado</translation>
    </message>
    <message>
        <source>an e-mail address</source>
        <translation>una dirección de correo</translation>
    </message>
    <message>
        <source>a card number</source>
        <translation>un número de tarjeta</translation>
    </message>
    <message>
        <source>a Social Security number</source>
        <translation>un número de Seguro Social</translation>
    </message>
    <message>
        <source>an IBAN</source>
        <translation>un IBAN</translation>
    </message>
    <message>
        <source>a Spanish NIF</source>
        <translation>un NIF español</translation>
    </message>
    <message>
        <source>what look like other rows, joined by stray quotes</source>
        <translation>lo que parecen otras filas, unidas por comillas sueltas</translation>
    </message>
    <message>
        <source>the sample has: %1</source>
        <translation>la muestra contiene: %1</translation>
    </message>
    <message>
        <source>Two custom classifiers are named %1.</source>
        <translation>Hay dos clasificadores personalizados llamados %1.</translation>
    </message>
    <message>
        <source>one of its members is %1: %2</source>
        <translation>uno de sus elementos es %1: %2</translation>
    </message>
    <message>
        <source>Attributes with personal data</source>
        <translation>Atributos con datos personales</translation>
    </message>
    <message>
        <source>Nested personal data</source>
        <translation>Datos personales anidados</translation>
    </message>
    <message>
        <source>the table is a lookup table that describes no person</source>
        <translation>la tabla es una tabla de referencia que no describe a ninguna persona</translation>
    </message>
    <message>
        <source>the full scan found %1 in %2 of %3 rows, first on line %4</source>
        <translation>el análisis completo encontró %1 en %2 de %3 filas, por primera vez en la línea %4</translation>
    </message>
    <message>
        <source>the scan found %1 in %2 of %3 sampled rows</source>
        <translation>el análisis encontró %1 en %2 de %3 filas de la muestra</translation>
    </message>
    <message>
        <source>usual values of that attribute</source>
        <translation>habituales en ese atributo</translation>
    </message>
    <message>
        <source>Birth or death date</source>
        <translation>Fecha de nacimiento o muerte</translation>
    </message>
    <message>
        <source>plausible birth dates, with no time of day</source>
        <translation>fechas de nacimiento plausibles, sin hora</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>fechas</translation>
    </message>
    <message>
        <source>nationalities, ethnic groups, religions or political leanings</source>
        <translation>nacionalidades, etnias, religiones o tendencias políticas</translation>
    </message>
    <message>
        <source>Sex or gender</source>
        <translation>Sexo o género</translation>
    </message>
    <message>
        <source>Marital status</source>
        <translation>Estado civil</translation>
    </message>
    <message>
        <source>Sexual orientation</source>
        <translation>Orientación sexual</translation>
    </message>
    <message>
        <source>Blood type</source>
        <translation>Grupo sanguíneo</translation>
    </message>
    <message>
        <source>Health or private life</source>
        <translation>Salud o vida privada</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Ingresos</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Text with personal data</source>
        <translation>Texto con datos personales</translation>
    </message>
    <message>
        <source>texts with a name, an address or an identifier in them</source>
        <translation>textos que contienen un nombre, una dirección o un identificador</translation>
    </message>
    <message>
        <source>e-mail addresses</source>
        <translation>direcciones de correo</translation>
    </message>
    <message>
        <source>US phone number</source>
        <translation>Teléfono de EE. UU.</translation>
    </message>
    <message>
        <source>numbers that could be dialled</source>
        <translation>números que se podrían marcar</translation>
    </message>
    <message>
        <source>IP addresses</source>
        <translation>direcciones IP</translation>
    </message>
    <message>
        <source>Domain or web address</source>
        <translation>Dominio o dirección web</translation>
    </message>
    <message>
        <source>domain names or web addresses</source>
        <translation>nombres de dominio o direcciones web</translation>
    </message>
    <message>
        <source>Password or secret</source>
        <translation>Contraseña o secreto</translation>
    </message>
    <message>
        <source>password hashes, keys or tokens</source>
        <translation>hashes de contraseñas, claves o tokens</translation>
    </message>
    <message>
        <source>mixed characters typical of passwords</source>
        <translation>combinaciones de caracteres típicas de contraseñas</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nombre de usuario</translation>
    </message>
    <message>
        <source>valid by their check digit</source>
        <translation>válidos según su dígito de control</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>Número de tarjeta</translation>
    </message>
    <message>
        <source>valid card numbers</source>
        <translation>números de tarjeta válidos</translation>
    </message>
    <message>
        <source>valid IBANs</source>
        <translation>IBAN válidos</translation>
    </message>
    <message>
        <source>valid wallet addresses</source>
        <translation>direcciones de billetera válidas</translation>
    </message>
    <message>
        <source>Social Security number</source>
        <translation>Número de Seguro Social</translation>
    </message>
    <message>
        <source>ITIN</source>
        <translation>ITIN</translation>
    </message>
    <message>
        <source>valid ITINs</source>
        <translation>ITIN válidos</translation>
    </message>
    <message>
        <source>eight digits and a letter</source>
        <translation>de ocho dígitos y una letra</translation>
    </message>
    <message>
        <source>Routing number</source>
        <translation>Número de ruta bancaria</translation>
    </message>
    <message>
        <source>Bank account</source>
        <translation>Cuenta bancaria</translation>
    </message>
    <message>
        <source>Passport number</source>
        <translation>Número de pasaporte</translation>
    </message>
    <message>
        <source>Driver&apos;s licence</source>
        <translation>Licencia de conducir</translation>
    </message>
    <message>
        <source>National or tax number</source>
        <translation>N.º de identidad o fiscal</translation>
    </message>
    <message>
        <source>Patient or insurance number</source>
        <translation>N.º de paciente o de seguro</translation>
    </message>
    <message>
        <source>Card security code</source>
        <translation>Código de seguridad de tarjeta</translation>
    </message>
    <message>
        <source>Vehicle number</source>
        <translation>Número de vehículo</translation>
    </message>
    <message>
        <source>Device number</source>
        <translation>Número de dispositivo</translation>
    </message>
    <message>
        <source>MAC addresses</source>
        <translation>direcciones MAC</translation>
    </message>
    <message>
        <source>Street address</source>
        <translation>Dirección postal</translation>
    </message>
    <message>
        <source>street addresses</source>
        <translation>direcciones postales</translation>
    </message>
    <message>
        <source>Second address line</source>
        <translation>Segunda línea de dirección</translation>
    </message>
    <message>
        <source>numbers of flats or suites</source>
        <translation>números de apartamento u oficina</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>known cities</source>
        <translation>ciudades conocidas</translation>
    </message>
    <message>
        <source>State or region</source>
        <translation>Estado o región</translation>
    </message>
    <message>
        <source>known states or regions</source>
        <translation>estados o regiones conocidos</translation>
    </message>
    <message>
        <source>codes of states or provinces</source>
        <translation>códigos de estados o provincias</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>País</translation>
    </message>
    <message>
        <source>countries</source>
        <translation>países</translation>
    </message>
    <message>
        <source>country codes</source>
        <translation>códigos de país</translation>
    </message>
    <message>
        <source>Postcode</source>
        <translation>Código postal</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>coordinates</source>
        <translation>coordenadas</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Nombre de pila</translation>
    </message>
    <message>
        <source>known given names</source>
        <translation>nombres de pila conocidos</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Apellido</translation>
    </message>
    <message>
        <source>known surnames</source>
        <translation>apellidos conocidos</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Nombre completo</translation>
    </message>
    <message>
        <source>people&apos;s names</source>
        <translation>nombres de personas</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tratamiento</translation>
    </message>
    <message>
        <source>titles such as Mr and Ms</source>
        <translation>tratamientos como Sr. y Sra.</translation>
    </message>
    <message>
        <source>Initial</source>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>initials</source>
        <translation>iniciales</translation>
    </message>
    <message>
        <source>Search index</source>
        <translation>Índice de búsqueda</translation>
    </message>
    <message>
        <source>it may hold the words of the table&apos;s personal columns</source>
        <translation>puede contener las palabras de las columnas personales de la tabla</translation>
    </message>
    <message>
        <source>it is binary, and the name says %1</source>
        <translation>es binaria, y el nombre dice %1</translation>
    </message>
    <message>
        <source>Picture or document</source>
        <translation>Imagen o documento</translation>
    </message>
    <message>
        <source>its declared type is incompatible with this classification</source>
        <translation>su tipo declarado es incompatible con esta clasificación</translation>
    </message>
    <message>
        <source>the name says %1, but also %2</source>
        <translation>el nombre dice %1, pero también %2</translation>
    </message>
    <message>
        <source>the name says %1</source>
        <translation>el nombre dice %1</translation>
    </message>
    <message>
        <source>the name has %1</source>
        <translation>el nombre contiene %1</translation>
    </message>
    <message>
        <source>the sample has no values to check</source>
        <translation>la muestra no tiene valores que comprobar</translation>
    </message>
    <message>
        <source>%1 of %2 values are %3</source>
        <translation>%1 de %2 valores son %3</translation>
    </message>
    <message>
        <source>only %1 of %2 values match the expected format</source>
        <translation>solo %1 de %2 valores tienen el formato esperado</translation>
    </message>
    <message>
        <source>%1 of %2 values match the expected format</source>
        <translation>%1 de %2 valores tienen el formato esperado</translation>
    </message>
    <message>
        <source>the name has %1, which is not about a person</source>
        <translation>el nombre contiene %1, que no se refiere a una persona</translation>
    </message>
    <message>
        <source>things are named after people too, and many of its values are not known names</source>
        <translation>también hay cosas con nombre de persona, y muchos de sus valores no son nombres conocidos</translation>
    </message>
    <message>
        <source>it has few distinct values, and many of them are not known names</source>
        <translation>tiene pocos valores distintos, y muchos no son nombres conocidos</translation>
    </message>
    <message>
        <source>its values are in the row&apos;s e-mail address</source>
        <translation>sus valores aparecen en la dirección de correo de la fila</translation>
    </message>
    <message>
        <source>the table is about people</source>
        <translation>la tabla trata de personas</translation>
    </message>
    <message>
        <source>the table is about things, not people</source>
        <translation>la tabla trata de cosas, no de personas</translation>
    </message>
    <message>
        <source>many of its values are not known names</source>
        <translation>muchos de sus valores no son nombres conocidos</translation>
    </message>
    <message>
        <source>it has the expected format and is next to an address column</source>
        <translation>tiene el formato esperado y está junto a una columna de dirección</translation>
    </message>
    <message>
        <source>it and an adjacent column form a latitude and longitude pair</source>
        <translation>forma un par de latitud y longitud con una columna adyacente</translation>
    </message>
    <message>
        <source>other columns are parts of an address</source>
        <translation>otras columnas son partes de una dirección</translation>
    </message>
    <message>
        <source>its titles reveal the sex in another column</source>
        <translation>sus tratamientos revelan el sexo que figura en otra columna</translation>
    </message>
    <message>
        <source>There is no category %1. Use a category code such as PERSON or EMAIL_ADDRESS.</source>
        <translation>No existe la categoría %1. Use un código de categoría como PERSON o EMAIL_ADDRESS.</translation>
    </message>
    <message>
        <source>The column %1 is both kept and assigned %2.</source>
        <translation>La columna %1 se conserva y a la vez tiene asignado %2.</translation>
    </message>
    <message>
        <source>The table has no column %1. The nearest are %2.</source>
        <translation>La tabla no tiene la columna %1. Las más parecidas son %2.</translation>
    </message>
    <message>
        <source>The algorithm needs the distinct codes of the whole column, but the source is a partition.</source>
        <translation>El algoritmo necesita los códigos distintos de toda la columna, pero el origen es una partición.</translation>
    </message>
    <message>
        <source>%1 is emptied: it is generated from a masked column, and this destination cannot compute it again.</source>
        <translation>%1 se vacía: se genera a partir de una columna enmascarada, y este destino no puede volver a calcularla.</translation>
    </message>
    <message>
        <source>Tokenization requires a vault to store the original values.</source>
        <translation>La tokenización requiere una bóveda para guardar los valores originales.</translation>
    </message>
    <message>
        <source>Every column is dropped, so there is nothing to write.</source>
        <translation>Se eliminan todas las columnas, así que no hay nada que escribir.</translation>
    </message>
    <message>
        <source>%1: %2, %3% (%4)</source>
        <translation>%1: %2, %3% (%4)</translation>
    </message>
    <message>
        <source>The plan must give its &quot;category&quot; or &quot;part&quot;, since this is only part of the column.</source>
        <translation>El plan debe indicar su &quot;category&quot; o su &quot;part&quot;, ya que esto es solo una parte de la columna.</translation>
    </message>
    <message>
        <source>The plan has no decision for these columns:</source>
        <translation>El plan no tiene decisión para estas columnas:</translation>
    </message>
    <message>
        <source>It is not made for the type %1.</source>
        <translation>No está pensado para el tipo %1.</translation>
    </message>
    <message>
        <source>Mask all of its columns alike, as mw:Date Shift does for dates, or keep them all.</source>
        <translation>Enmascare todas sus columnas por igual, como hace mw:Date Shift con las fechas, o consérvelas todas.</translation>
    </message>
    <message>
        <source>mw:Pick From Column, or a lookup of your own, gives only values that pass.</source>
        <translation>mw:Pick From Column, o una lista de sustitución propia, solo da valores que la cumplen.</translation>
    </message>
    <message>
        <source>In the sample, its results fail the check %1. %2</source>
        <translation>En la muestra, sus resultados no cumplen la restricción %1. %2</translation>
    </message>
    <message>
        <source>on this column</source>
        <translation>de esta columna</translation>
    </message>
    <message>
        <source>%1 is inside the source directory %2, which is treated as read-only.</source>
        <translation>%1 está dentro del directorio de origen %2, que se trata como de solo lectura.</translation>
    </message>
    <message>
        <source>The destination %1 is the job&apos;s vault.</source>
        <translation>El destino %1 es la bóveda del trabajo.</translation>
    </message>
    <message>
        <source>Only a database can be reloaded.</source>
        <translation>Solo se puede recargar una base de datos.</translation>
    </message>
    <message>
        <source>The job has no destination.</source>
        <translation>El trabajo no tiene destino.</translation>
    </message>
    <message>
        <source>The table already has a column %1.</source>
        <translation>La tabla ya tiene una columna %1.</translation>
    </message>
    <message>
        <source>%1.%2 under %3: %4</source>
        <translation>%1.%2 con %3: %4</translation>
    </message>
    <message>
        <source>These masked columns would violate the destination&apos;s constraints:</source>
        <translation>Estas columnas enmascaradas infringirían las restricciones del destino:</translation>
    </message>
    <message>
        <source>%1 is in an array, which only JSON Lines can hold. Write a .jsonl file.</source>
        <translation>%1 está en una matriz, que solo JSON Lines puede contener. Escriba un archivo .jsonl.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>la salida estándar</translation>
    </message>
    <message>
        <source>Copied %1 into %2, with their findings. It is not masked.</source>
        <translation>Se terminó de copiar %1 en %2, con sus hallazgos. La copia no está enmascarada.</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>%1 valor</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 valores</translation>
    </message>
    <message>
        <source>Masked %1 into %2.</source>
        <translation>Se terminó de enmascarar %1 en %2.</translation>
    </message>
    <message>
        <source>Masked %1 of %3 tables into %2.</source>
        <translation>Se terminó de enmascarar %1 de %3 tablas en %2.</translation>
    </message>
    <message>
        <source>Customer IDs: %1 listed, %2 matched, %3 unmatched.</source>
        <translation>ID de clientes: %1 en la lista, %2 con coincidencia, %3 sin coincidencia.</translation>
    </message>
    <message>
        <source>The tokens&apos; originals are in %1. Restoring needs it and the key.</source>
        <translation>Los originales de los tokens están en %1. Para restaurarlos hacen falta ese archivo y la clave.</translation>
    </message>
    <message>
        <source>Non-token values copied unchanged: %1.</source>
        <translation>Valores que no son tokens, copiados sin cambios: %1.</translation>
    </message>
    <message>
        <source>Tokens of erased values copied unchanged: %1.</source>
        <translation>Tokens de valores borrados, copiados sin cambios: %1.</translation>
    </message>
    <message>
        <source>Column %1: %2 of %3 values are non-conforming for %4, so their letters and digits were replaced.</source>
        <translation>Columna %1: %2 de %3 valores no son conformes con %4, así que se reemplazaron sus letras y dígitos.</translation>
    </message>
    <message>
        <source>Column %1: %2 of %3 masked values equal their input.</source>
        <translation>Columna %1: %2 de %3 valores enmascarados son iguales a su entrada.</translation>
    </message>
    <message>
        <source>An assignment covers one table, and this source has %1.</source>
        <translation>Una asignación abarca una sola tabla, y este origen tiene %1.</translation>
    </message>
    <message>
        <source>The plan has no decision for these tables:</source>
        <translation>El plan no tiene decisión para estas tablas:</translation>
    </message>
    <message>
        <source>%1 refers to %2</source>
        <translation>%1 hace referencia a %2</translation>
    </message>
    <message>
        <source>A copied table references a table whose rows are skipped. Copy both, or neither:</source>
        <translation>Una tabla copiada hace referencia a otra cuyas filas se omiten. Copie ambas o ninguna:</translation>
    </message>
    <message>
        <source>Masking would break these foreign keys:</source>
        <translation>El enmascaramiento rompería estas claves foráneas:</translation>
    </message>
    <message>
        <source>Foreign keys masked with the algorithm of the referenced key: %1.</source>
        <translation>Claves foráneas enmascaradas con el algoritmo de la clave referenciada: %1.</translation>
    </message>
    <message>
        <source>The plan skips every table, so there is nothing to write.</source>
        <translation>El plan omite todas las tablas, así que no hay nada que escribir.</translation>
    </message>
    <message>
        <source>Tables skipped by the plan: %1.</source>
        <translation>Tablas omitidas por el plan: %1.</translation>
    </message>
    <message>
        <source>This is only part of the column, so its date order is never inferred.</source>
        <translation>Esto es solo una parte de la columna, así que nunca se deduce el orden de sus fechas.</translation>
    </message>
    <message>
        <source>The definition of the %1 contains %2, and would be copied unmasked.</source>
        <translation>La definición de %1 contiene %2 y se copiaría sin enmascarar.</translation>
    </message>
    <message>
        <source>%1 has %2 on line %3</source>
        <translation>%1 contiene %2 en la línea %3</translation>
    </message>
    <message>
        <source>a name in what looks like a footer</source>
        <translation>un nombre en lo que parece un pie de tabla</translation>
    </message>
    <message>
        <source>There is personal data in a column that is not masked:</source>
        <translation>Hay datos personales en una columna que no se enmascara:</translation>
    </message>
    <message>
        <source>%1 rows/s</source>
        <translation>%1 filas/s</translation>
    </message>
    <message>
        <source>%1.%2 M rows/s</source>
        <translation>%1,%2 M filas/s</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>Quedan %1 s</translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation>Quedan %1 min</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>A row needs %1 bytes, but a request is limited to %2.</source>
        <translation>Una fila necesita %1 bytes, pero una solicitud está limitada a %2.</translation>
    </message>
    <message>
        <source>A data flow cannot send %1 as one field: it is nested, or its name is repeated.</source>
        <translation>Un flujo de datos no puede enviar %1 como un solo campo: está anidada o su nombre se repite.</translation>
    </message>
    <message>
        <source>No column is masked, so there is nothing to send.</source>
        <translation>No se enmascara ninguna columna, así que no hay nada que enviar.</translation>
    </message>
    <message>
        <source>The header Field-Algorithm-Assignment</source>
        <translation>El encabezado Field-Algorithm-Assignment</translation>
    </message>
    <message>
        <source>The header Field-Date-Format</source>
        <translation>El encabezado Field-Date-Format</translation>
    </message>
    <message>
        <source>The expression to group by</source>
        <translation>La expresión por la que agrupar</translation>
    </message>
    <message>
        <source>The aggregate, named items</source>
        <translation>El agregado, con el nombre items</translation>
    </message>
    <message>
        <source>The response type</source>
        <translation>El tipo de la respuesta</translation>
    </message>
    <message>
        <source>Rows: %1. Bytes to send: %2. Batches: %3. Export again if the table grows.</source>
        <translation>Filas: %1. Bytes que enviar: %2. Lotes: %3. Vuelva a exportar si la tabla crece.</translation>
    </message>
    <message>
        <source>It must be one JSON object, such as {&quot;Born&quot;:&quot;yyyyMMdd&quot;}.</source>
        <translation>Debe ser un objeto JSON, como {&quot;Born&quot;:&quot;yyyyMMdd&quot;}.</translation>
    </message>
    <message>
        <source>The request needs the header &quot;Authorization: Bearer&quot; with the service&apos;s token.</source>
        <translation>La solicitud necesita el encabezado &quot;Authorization: Bearer&quot; con el token del servicio.</translation>
    </message>
    <message>
        <source>The endpoints are %1.</source>
        <translation>Los puntos de conexión son %1.</translation>
    </message>
    <message>
        <source>The request must be a POST.</source>
        <translation>La solicitud debe ser POST.</translation>
    </message>
    <message>
        <source>The body must not be compressed.</source>
        <translation>El cuerpo no debe estar comprimido.</translation>
    </message>
    <message>
        <source>The request needs the header Field-Algorithm-Assignment.</source>
        <translation>La solicitud necesita el encabezado Field-Algorithm-Assignment.</translation>
    </message>
    <message>
        <source>Fail-On-Non-Conformant-Data must be true or false.</source>
        <translation>Fail-On-Non-Conformant-Data debe ser true o false.</translation>
    </message>
    <message>
        <source>The body is larger than the limit of %1 MiB.</source>
        <translation>El cuerpo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The headers are larger than the limit of %1 KiB.</source>
        <translation>Los encabezados superan el límite de %1 KiB.</translation>
    </message>
    <message>
        <source>The request is not valid HTTP: %1.</source>
        <translation>La solicitud no es HTTP válido: %1.</translation>
    </message>
    <message>
        <source>%1 is not an IP address.</source>
        <translation>%1 no es una dirección IP.</translation>
    </message>
    <message>
        <source>Other machines could reach %1, and would send personal data unencrypted.</source>
        <translation>Otros equipos podrían acceder a %1 y enviarían datos personales sin cifrar.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1: %2.</source>
        <translation>No se puede escuchar en el puerto %1: %2.</translation>
    </message>
    <message>
        <source>The body is not valid JSON.</source>
        <translation>El cuerpo no es JSON válido.</translation>
    </message>
    <message>
        <source>The body must be a JSON object with an array of rows under &quot;items&quot;.</source>
        <translation>El cuerpo debe ser un objeto JSON con una matriz de filas en &quot;items&quot;.</translation>
    </message>
    <message>
        <source>The body must be a JSON object with an array of values for each column.</source>
        <translation>El cuerpo debe ser un objeto JSON con una matriz de valores por cada columna.</translation>
    </message>
    <message>
        <source>The column %1 has %2 values, and the first column has %3.</source>
        <translation>La columna %1 tiene %2 valores, y la primera columna tiene %3.</translation>
    </message>
    <message>
        <source>As rows, each with its columns&apos; names, the body exceeds the limit of %1 MiB.</source>
        <translation>En filas, cada una con los nombres de sus columnas, el cuerpo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The file name matches the plan&apos;s tables %1 and %2, which differ.</source>
        <translation>El nombre del archivo coincide con las tablas %1 y %2 del plan, que son distintas.</translation>
    </message>
    <message>
        <source>No table of the plan matches the name of the file or of a parent directory.</source>
        <translation>Ninguna tabla del plan coincide con el nombre del archivo ni con el de un directorio superior.</translation>
    </message>
    <message>
        <source>The file is still being written, so it is deferred to the next run.</source>
        <translation>El archivo aún se está escribiendo, así que se aplaza a la próxima ejecución.</translation>
    </message>
    <message>
        <source>%1.%2 would break its foreign key: %3</source>
        <translation>%1.%2 rompería su clave foránea: %3</translation>
    </message>
    <message>
        <source>The watched source must be one existing directory.</source>
        <translation>El origen vigilado debe ser un solo directorio existente.</translation>
    </message>
    <message>
        <source>The output must be a directory, and neither directory may be inside the other.</source>
        <translation>La salida debe ser un directorio, y ninguno de los dos puede estar dentro del otro.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir en %1: %2.</translation>
    </message>
    <message>
        <source>%1 contains files that were masked with the environment and key %2, but this watch uses %3.</source>
        <translation>%1 contiene archivos enmascarados con el entorno y la clave %2, pero esta vigilancia usa %3.</translation>
    </message>
    <message>
        <source>There is no encoding %1. Common encodings are utf-8, windows-1252, iso-8859-15 and utf-16le.</source>
        <translation>No existe la codificación %1. Las codificaciones habituales son utf-8, windows-1252, iso-8859-15 y utf-16le.</translation>
    </message>
    <message>
        <source>The output contains a character that %1 cannot represent.</source>
        <translation>La salida contiene un carácter que %1 no puede representar.</translation>
    </message>
    <message>
        <source>The key file %1 does not exist.</source>
        <translation>El archivo de clave %1 no existe.</translation>
    </message>
    <message>
        <source>%1 is not a Maskwright key file, or it is damaged.</source>
        <translation>%1 no es un archivo de clave de Maskwright, o está dañado.</translation>
    </message>
    <message>
        <source>%1 already exists, and a key is never replaced.</source>
        <translation>%1 ya existe, y una clave nunca se reemplaza.</translation>
    </message>
    <message>
        <source>%1 cannot be replaced: %2.</source>
        <translation>No se puede reemplazar %1: %2.</translation>
    </message>
    <message>
        <source>The input stream does not support seeking.</source>
        <translation>El flujo de entrada no admite cambiar de posición.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not in the expected format.</source>
        <translation>El archivo está dañado o no tiene el formato esperado.</translation>
    </message>
    <message>
        <source>The file cannot be used: %1.</source>
        <translation>No se puede usar el archivo: %1.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 supera el límite de %2 MiB.</translation>
    </message>
    <message>
        <source>%1 is not a valid custom algorithm name: it is already in use or reserved.</source>
        <translation>%1 no es un nombre válido para un algoritmo personalizado: ya está en uso o está reservado.</translation>
    </message>
    <message>
        <source>Algorithm %1 references %2, which cannot be nested: it needs column context, is external, or references other algorithms.</source>
        <translation>El algoritmo %1 hace referencia a %2, que no se puede anidar: necesita el contexto de la columna, es externo o hace referencia a otros algoritmos.</translation>
    </message>
    <message>
        <source>There is no algorithm %1. The nearest are %2.</source>
        <translation>No existe el algoritmo %1. Los más parecidos son %2.</translation>
    </message>
    <message>
        <source>The algorithm %1 needs a &quot;framework&quot;, which is one of %2.</source>
        <translation>El algoritmo %1 necesita un &quot;framework&quot;, que debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>Algorithm %1 has the parameter %2, which its framework does not accept.</source>
        <translation>El algoritmo %1 tiene el parámetro %2, que su método no admite.</translation>
    </message>
    <message>
        <source>Algorithm %1 is invalid. %2</source>
        <translation>El algoritmo %1 no es válido. %2</translation>
    </message>
    <message>
        <source>The number at the bottom of the value&apos;s band: 37 becomes 30.</source>
        <translation>El límite inferior del tramo del valor: 37 pasa a ser 30.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>How wide each band is.</source>
        <translation>La amplitud de cada tramo.</translation>
    </message>
    <message>
        <source>The number, moved up or down by a keyed percentage. Zero stays zero.</source>
        <translation>El número, aumentado o reducido en un porcentaje derivado de la clave. El cero sigue siendo cero.</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Porcentaje</translation>
    </message>
    <message>
        <source>The maximum change, in percent. The minimum is a tenth of it.</source>
        <translation>El cambio máximo, en porcentaje. El mínimo es su décima parte.</translation>
    </message>
    <message>
        <source>Replaces each character with another of the same class, one-to-one.</source>
        <translation>Sustituye cada carácter por otro de la misma clase, de forma biunívoca.</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>The characters to mask. Hexadecimal masks all letters and digits, and maps A to F to the same range.</source>
        <translation>Los caracteres que se enmascaran. Hexadecimal enmascara todas las letras y cifras, y mantiene de la A a la F en ese intervalo.</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>Conservar al inicio</translation>
    </message>
    <message>
        <source>How many of those characters stay at the start.</source>
        <translation>Cuántos de esos caracteres se mantienen al inicio.</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>Conservar al final</translation>
    </message>
    <message>
        <source>How many stay at the end.</source>
        <translation>Cuántos se mantienen al final.</translation>
    </message>
    <message>
        <source>A value with the pattern %1 has a name or an e-mail address in its letters, which this algorithm does not mask.</source>
        <translation>Un valor con el patrón %1 contiene un nombre o una dirección de correo en sus letras, que este algoritmo no enmascara.</translation>
    </message>
    <message>
        <source>{%1} is not a range such as {1-99}, a choice such as {Red|Blue}, {A}, or one of these lists: %2.</source>
        <translation>{%1} no es un intervalo como {1-99}, una elección como {Red|Blue}, {A} ni una de estas listas: %2.</translation>
    </message>
    <message>
        <source>A { is never closed.</source>
        <translation>Hay una { sin cerrar.</translation>
    </message>
    <message>
        <source>A keyed value generated from a template, such as a number and a street. Upper-case input produces upper-case output.</source>
        <translation>Un valor generado con la clave a partir de una plantilla, como un número y una calle. Una entrada en mayúsculas produce una salida en mayúsculas.</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>Text with slots: {1-99} for a number, {A} for a letter, {Red|Blue} for a choice, or a list such as {surnames} or {us-cities}.</source>
        <translation>Texto con marcadores: {1-99} para un número, {A} para una letra, {Rojo|Azul} para una elección, o una lista como {surnames} o {us-cities}.</translation>
    </message>
    <message>
        <source>A latitude, a longitude or both, each moved by a keyed 0.05 to 0.5 degrees.</source>
        <translation>Una latitud, una longitud o ambas, cada una desplazada entre 0,05 y 0,5 grados según la clave.</translation>
    </message>
    <message>
        <source>The dates with the pattern %1 are ambiguous: they could have the day or the month first.</source>
        <translation>Las fechas con el patrón %1 son ambiguas: pueden llevar primero el día o el mes.</translation>
    </message>
    <message>
        <source>The first of January of the same year, at midnight, in the same format.</source>
        <translation>El uno de enero del mismo año, a medianoche, con el mismo formato.</translation>
    </message>
    <message>
        <source>A keyed time of day. The date, if there is one, stays.</source>
        <translation>Una hora derivada de la clave. La fecha, si la hay, se mantiene.</translation>
    </message>
    <message>
        <source>Another date, with the same time and format.</source>
        <translation>Otra fecha, con la misma hora y el mismo formato.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>With &quot;by days&quot;, all dates of a customer shift equally, which preserves their intervals.</source>
        <translation>Con «por días», todas las fechas de un cliente se desplazan igual, lo que conserva sus intervalos.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>The maximum shift in either direction, for &quot;by days&quot;.</source>
        <translation>El desplazamiento máximo en cualquier sentido, para «por días».</translation>
    </message>
    <message>
        <source>An address at example.com, keyed on the whole address regardless of case.</source>
        <translation>Una dirección de example.com, derivada de la dirección completa sin distinguir mayúsculas.</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>The prefix before the keyed letters that make each address unique.</source>
        <translation>El prefijo anterior a las letras, derivadas de la clave, que hacen única cada dirección.</translation>
    </message>
    <message>
        <source>The algorithm uses the row&apos;s masked name, and no column is masked as a name.</source>
        <translation>El algoritmo usa el nombre enmascarado de la fila, y ninguna columna se enmascara como nombre.</translation>
    </message>
    <message>
        <source>The algorithm is keyed on the customer&apos;s ID, and the table has no ID column.</source>
        <translation>El algoritmo depende del ID del cliente, y la tabla no tiene columna de ID.</translation>
    </message>
    <message>
        <source>Each part of a full name through its own algorithm, so that it agrees with separate columns.</source>
        <translation>Cada parte de un nombre completo con su propio algoritmo, para que concuerde con las columnas separadas.</translation>
    </message>
    <message>
        <source>Given names</source>
        <translation>Nombres de pila</translation>
    </message>
    <message>
        <source>The algorithm for given names and initials.</source>
        <translation>El algoritmo para nombres de pila e iniciales.</translation>
    </message>
    <message>
        <source>Surnames</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>The algorithm for surnames.</source>
        <translation>El algoritmo para apellidos.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A Spanish name of three words has two surnames.</source>
        <translation>Un nombre español de tres palabras tiene dos apellidos.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>How the result is written.</source>
        <translation>Cómo se escribe el resultado.</translation>
    </message>
    <message>
        <source>The algorithm requires the identifier&apos;s category, which is one of %1.</source>
        <translation>El algoritmo requiere la categoría del identificador, que es una de estas: %1.</translation>
    </message>
    <message>
        <source>Another card number with the same first digits and layout, one-to-one. It is valid if the original is.</source>
        <translation>Otro número de tarjeta con los mismos dígitos iniciales y formato, uno a uno. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>How many digits stay at the start. The issuer has six or eight.</source>
        <translation>Cuántos dígitos se mantienen al inicio. El emisor ocupa seis u ocho.</translation>
    </message>
    <message>
        <source>Another number with the same layout and country or prefix, one-to-one. It is valid if the original is.</source>
        <translation>Otro número con el mismo formato y país o prefijo, uno a uno. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>The identifier type whose check digits are recomputed.</source>
        <translation>El tipo de identificador cuyos dígitos de control se recalculan.</translation>
    </message>
    <message>
        <source>Another identifier of the same category, one-to-one. It is valid if the original is.</source>
        <translation>Otro identificador de la misma categoría, uno a uno. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>The identifier category whose validation rules apply.</source>
        <translation>La categoría de identificador cuyas reglas de validación se aplican.</translation>
    </message>
    <message>
        <source>Another IP address of the same version, one-to-one. A private address stays in its range.</source>
        <translation>Otra dirección IP de la misma versión, uno a uno. Una dirección privada se mantiene en su rango.</translation>
    </message>
    <message>
        <source>Over a row&apos;s city, region, postcode and country: another real city of that country, with its own region and a postcode to match.</source>
        <translation>Para la ciudad, la región, el código postal y el país de una fila: otra ciudad real de ese país, con su región y un código postal acorde.</translation>
    </message>
    <message>
        <source>The algorithm requires the column&apos;s address part: the city, the region, the postcode or the country.</source>
        <translation>El algoritmo requiere la parte de la dirección de la columna: la ciudad, la región, el código postal o el país.</translation>
    </message>
    <message>
        <source>The algorithm picks among a few codes that recur, and this column does not have such codes.</source>
        <translation>El algoritmo elige entre unos pocos códigos que se repiten, y esta columna no tiene códigos así.</translation>
    </message>
    <message>
        <source>A keyed pick from your own list. Case and accents do not affect the pick.</source>
        <translation>Un valor de su propia lista, elegido según la clave. Las mayúsculas y los acentos no influyen en la elección.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>The values to pick from.</source>
        <translation>Los valores entre los que elegir.</translation>
    </message>
    <message>
        <source>One of the column&apos;s own few codes, keyed on the customer&apos;s ID or else on the whole row.</source>
        <translation>Uno de los pocos códigos de la propia columna, derivado del ID del cliente o, en su defecto, de toda la fila.</translation>
    </message>
    <message>
        <source>A keyed pick from a list of real names, never the input. It follows the input&apos;s case.</source>
        <translation>Un nombre de una lista de nombres reales, elegido según la clave; nunca el de entrada. Respeta las mayúsculas de la entrada.</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Which names to pick from.</source>
        <translation>Entre qué nombres elegir.</translation>
    </message>
    <message>
        <source>The language of the replacement names.</source>
        <translation>El idioma de los nombres de sustitución.</translation>
    </message>
    <message>
        <source>Keyed on</source>
        <translation>Derivado de</translation>
    </message>
    <message>
        <source>Whether one name, or one customer&apos;s ID, always gives the same result.</source>
        <translation>Si lo que da siempre el mismo resultado es un mismo nombre o un mismo ID de cliente.</translation>
    </message>
    <message>
        <source>Refused: it leaves every real value in the output.</source>
        <translation>Rechazado: deja todos los valores reales en la salida.</translation>
    </message>
    <message>
        <source>Shuffling is refused, because it leaves every real value in the output.</source>
        <translation>No se permite barajar, porque deja todos los valores reales en la salida.</translation>
    </message>
    <message>
        <source>A name that exists only in your Delphix account. It is imported and exported unchanged.</source>
        <translation>Un nombre que solo existe en su cuenta de Delphix. Se importa y se exporta sin cambios.</translation>
    </message>
    <message>
        <source>Fallback algorithm</source>
        <translation>Algoritmo alternativo</translation>
    </message>
    <message>
        <source>The algorithm that Maskwright runs instead. Without one, Maskwright cannot run it.</source>
        <translation>El algoritmo que Maskwright ejecuta en su lugar. Sin él, Maskwright no puede ejecutarlo.</translation>
    </message>
    <message>
        <source>The algorithm exists only in Delphix, and has no fallback algorithm (standIn).</source>
        <translation>El algoritmo solo existe en Delphix, y no tiene un algoritmo alternativo (standIn).</translation>
    </message>
    <message>
        <source>Another number with the same sign and as many digits, one-to-one, that fits the same integer types.</source>
        <translation>Otro número con el mismo signo y la misma cantidad de dígitos, uno a uno, que cabe en los mismos tipos enteros.</translation>
    </message>
    <message>
        <source>Another phone number with the same country code and layout.</source>
        <translation>Otro número de teléfono con el mismo código de país y formato.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>What changes. Only the 555 exchange is not one-to-one.</source>
        <translation>Qué cambia. Solo la central 555 no es uno a uno.</translation>
    </message>
    <message>
        <source>Another postcode of the same country&apos;s shape, one-to-one.</source>
        <translation>Otro código postal con la forma del mismo país, uno a uno.</translation>
    </message>
    <message>
        <source>Replaces each character with a fixed one, except for those kept at the start and the end.</source>
        <translation>Sustituye cada carácter por uno fijo, salvo los que se conservan al principio y al final.</translation>
    </message>
    <message>
        <source>Which characters are replaced.</source>
        <translation>Qué caracteres se reemplazan.</translation>
    </message>
    <message>
        <source>Replacement character</source>
        <translation>Carácter de sustitución</translation>
    </message>
    <message>
        <source>The character that replaces each masked character.</source>
        <translation>El carácter que sustituye a cada carácter enmascarado.</translation>
    </message>
    <message>
        <source>The replacement character must be one ASCII character, and not =, +, - or @.</source>
        <translation>El carácter de sustitución debe ser un solo carácter ASCII, y no =, +, - ni @.</translation>
    </message>
    <message>
        <source>The last four digits of a ZIP+4 code all become the first of them.</source>
        <translation>Los cuatro últimos dígitos de un código ZIP+4 pasan a ser iguales al primero de ellos.</translation>
    </message>
    <message>
        <source>The pattern repeats a group, and only the last iteration would be masked. Put the repetition inside the group.</source>
        <translation>El patrón repite un grupo, y solo se enmascararía la última iteración. Ponga la repetición dentro del grupo.</translation>
    </message>
    <message>
        <source>The pattern is not valid RE2: %1.</source>
        <translation>El patrón no es RE2 válido: %1.</translation>
    </message>
    <message>
        <source>The pattern has %1 groups, and algorithms are specified for %2.</source>
        <translation>El patrón tiene %1 grupos, y se indican algoritmos para %2.</translation>
    </message>
    <message>
        <source>Each group needs an algorithm or &quot;keep&quot;, and at least one an algorithm.</source>
        <translation>Cada grupo necesita un algoritmo o &quot;keep&quot;, y al menos uno debe tener un algoritmo.</translation>
    </message>
    <message>
        <source>Each group of a pattern through its own algorithm. The rest stays; a value that does not match is scrambled.</source>
        <translation>Cada grupo de un patrón con su propio algoritmo. El resto se mantiene; en un valor que no coincide se reemplazan letras y dígitos.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>RE2, for the whole value, such as (\w+)-(\d+).</source>
        <translation>RE2, para el valor completo, como (\w+)-(\d+).</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algoritmos</translation>
    </message>
    <message>
        <source>For each group in turn, an algorithm&apos;s name or &quot;keep&quot;.</source>
        <translation>Para cada grupo, en orden, el nombre de un algoritmo o &quot;keep&quot;.</translation>
    </message>
    <message>
        <source>Null in place of every value.</source>
        <translation>Nulo en lugar de cada valor.</translation>
    </message>
    <message>
        <source>One fixed text in place of every value.</source>
        <translation>Un texto fijo en lugar de cada valor.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>What every value becomes.</source>
        <translation>En qué se convierte cada valor.</translation>
    </message>
    <message>
        <source>A keyed hash in hex digits. It cannot be computed without the key.</source>
        <translation>Un hash con clave en dígitos hexadecimales. No se puede calcular sin la clave.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>From 24 digits on, distinct values stay distinct.</source>
        <translation>A partir de 24 dígitos, los valores distintos siguen siendo distintos.</translation>
    </message>
    <message>
        <source>Replaces personal data in free text, including the values of the row&apos;s other masked columns. The remaining text is unchanged.</source>
        <translation>Sustituye los datos personales en texto libre, incluidos los valores de las demás columnas enmascaradas de la fila. El resto del texto no cambia.</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>The replacement for each finding.</source>
        <translation>El sustituto de cada hallazgo.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The minimum score of a finding. A lower value finds more, with more false positives.</source>
        <translation>La puntuación mínima de un hallazgo. Un valor menor encuentra más, con más falsos positivos.</translation>
    </message>
    <message>
        <source>Categories</source>
        <translation>Categorías</translation>
    </message>
    <message>
        <source>Such as PERSON or EMAIL_ADDRESS. Empty for all.</source>
        <translation>Como PERSON o EMAIL_ADDRESS. Vacío para todas.</translation>
    </message>
    <message>
        <source>Allow list</source>
        <translation>Lista de permitidos</translation>
    </message>
    <message>
        <source>Words and values that stay, besides those of the plan&apos;s list.</source>
        <translation>Palabras y valores que se mantienen, además de los de la lista del plan.</translation>
    </message>
    <message>
        <source>A title such as Mr or Ms that agrees with the row&apos;s masked sex.</source>
        <translation>Un tratamiento como Mr o Ms que concuerda con el sexo enmascarado de la fila.</translation>
    </message>
    <message>
        <source>The algorithm requires a gender column, and none is specified.</source>
        <translation>El algoritmo requiere una columna de género, y no se ha indicado ninguna.</translation>
    </message>
    <message>
        <source>A token in place of each value. The job records the original in a vault, from which it can be restored.</source>
        <translation>Un token en lugar de cada valor. El trabajo registra el original en una bóveda, desde la que se puede restaurar.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Whether equal values get equal tokens, or every occurrence gets a new one.</source>
        <translation>Si los valores iguales reciben tokens iguales, o cada aparición recibe uno nuevo.</translation>
    </message>
    <message>
        <source>A host under example.com with the same scheme. The letters and digits of its path change.</source>
        <translation>Un host de example.com con el mismo esquema. Cambian las letras y los dígitos de la ruta.</translation>
    </message>
    <message>
        <source>Another UUID of the same version, one-to-one.</source>
        <translation>Otro UUID de la misma versión, uno a uno.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>a list of at least one string</source>
        <translation>una lista de al menos una cadena</translation>
    </message>
    <message>
        <source>a list of strings</source>
        <translation>una lista de cadenas</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>una cadena</translation>
    </message>
    <message>
        <source>Algorithm %1: parameter %2 must be %3.</source>
        <translation>Algoritmo %1: el parámetro %2 debe ser %3.</translation>
    </message>
    <message>
        <source>Value %1 of the algorithm %2 starts with =, +, - or @, so a spreadsheet would run it as a formula.</source>
        <translation>El valor %1 del algoritmo %2 empieza por =, +, - o @, así que una hoja de cálculo lo ejecutaría como fórmula.</translation>
    </message>
    <message>
        <source>%1 token</source>
        <translation>%1 token</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
    <message>
        <source>The values to erase are not UTF-8 text.</source>
        <translation>Los valores que se van a borrar no son texto UTF-8.</translation>
    </message>
    <message>
        <source>There is no value to erase.</source>
        <translation>No hay ningún valor que borrar.</translation>
    </message>
    <message>
        <source>The vault is damaged: an entry fails its check.</source>
        <translation>La bóveda está dañada: una entrada no supera su comprobación.</translation>
    </message>
    <message>
        <source>The vault does not exist.</source>
        <translation>La bóveda no existe.</translation>
    </message>
    <message>
        <source>The file is not a Maskwright vault.</source>
        <translation>El archivo no es una bóveda de Maskwright.</translation>
    </message>
    <message>
        <source>The vault was made by a newer Maskwright.</source>
        <translation>La bóveda se creó con una versión más reciente de Maskwright.</translation>
    </message>
    <message>
        <source>The vault belongs to the key with the fingerprint %1, and this key has %2.</source>
        <translation>La bóveda pertenece a la clave con la huella %1, y esta clave tiene la huella %2.</translation>
    </message>
    <message>
        <source>A vault must be a regular file.</source>
        <translation>Una bóveda debe ser un archivo normal.</translation>
    </message>
    <message>
        <source>The vault cannot be created: %1.</source>
        <translation>No se puede crear la bóveda: %1.</translation>
    </message>
    <message>
        <source>On line %1, the column %2 has a value with the pattern %3, which is not a token.</source>
        <translation>En la línea %1, la columna %2 tiene un valor con el patrón %3, que no es un token.</translation>
    </message>
    <message>
        <source>On line %1, the column %2 has a token that is unknown to the vault %3.</source>
        <translation>En la línea %1, la columna %2 tiene un token que no consta en la bóveda %3.</translation>
    </message>
    <message>
        <source>On line %1, the column %2 has the token of a value that was erased.</source>
        <translation>En la línea %1, la columna %2 tiene el token de un valor que se borró.</translation>
    </message>
    <message>
        <source>This is a plan, not an assignment.</source>
        <translation>Esto es un plan, no una asignación.</translation>
    </message>
    <message>
        <source>An assignment is one JSON object, such as {&quot;Email&quot;:&quot;dlpx-core:Email SL&quot;}.</source>
        <translation>Una asignación es un único objeto JSON, como {&quot;Email&quot;:&quot;dlpx-core:Email SL&quot;}.</translation>
    </message>
    <message>
        <source>The value of the field %1 must be an algorithm name, as a string.</source>
        <translation>El valor del campo %1 debe ser el nombre de un algoritmo, como cadena.</translation>
    </message>
    <message>
        <source>Delphix does not have these algorithms: %1.</source>
        <translation>Delphix no tiene estos algoritmos: %1.</translation>
    </message>
    <message>
        <source>An assignment cannot specify the ID column or a gender column, so only the plan produces the same values for %1.</source>
        <translation>Una asignación no puede indicar la columna de ID ni una columna de género, así que solo el plan produce los mismos valores para %1.</translation>
    </message>
    <message>
        <source>The column %1 cannot be masked with %2. %3</source>
        <translation>La columna %1 no se puede enmascarar con %2. %3</translation>
    </message>
    <message>
        <source>The fields %1 and %2 both match the column %3, and their decisions conflict.</source>
        <translation>Los campos %1 y %2 corresponden a la columna %3, y sus decisiones son contradictorias.</translation>
    </message>
    <message>
        <source>The algorithm outputs nulls, and the column&apos;s unique key allows only one null.</source>
        <translation>El algoritmo genera nulos, y la clave única de la columna solo admite un nulo.</translation>
    </message>
    <message>
        <source>The algorithm outputs nulls, and the column is NOT NULL.</source>
        <translation>El algoritmo genera nulos, y la columna es NOT NULL.</translation>
    </message>
    <message>
        <source>The algorithm can map two values to the same result, and the column must be unique.</source>
        <translation>El algoritmo puede asignar el mismo resultado a dos valores, y la columna debe ser única.</translation>
    </message>
    <message>
        <source>The algorithm outputs up to %1 characters, and the column holds %2.</source>
        <translation>El algoritmo genera hasta %1 caracteres, y la columna admite %2.</translation>
    </message>
    <message>
        <source>For the sample, the algorithm outputs %1.</source>
        <translation>Con la muestra, el algoritmo genera %1.</translation>
    </message>
    <message>
        <source>The type %1 would lose a leading zero, so two keys could become one.</source>
        <translation>El tipo %1 perdería un cero inicial, así que dos claves podrían convertirse en una.</translation>
    </message>
    <message>
        <source>The algorithm does not support the type %1.</source>
        <translation>El algoritmo no admite el tipo %1.</translation>
    </message>
    <message>
        <source>The column is generated from %1. Mask its inputs so that it is recomputed, or keep both.</source>
        <translation>La columna se genera a partir de %1. Enmascare sus entradas para que se recalcule, o conserve ambas.</translation>
    </message>
    <message>
        <source>%1 Use a constant or a custom lookup with valid values, or drop the column.</source>
        <translation>%1 Use una constante o una lista de sustitución personalizada con valores válidos, o elimine la columna.</translation>
    </message>
    <message>
        <source>%1 %2 fits.</source>
        <translation>%1 %2 sí encaja.</translation>
    </message>
    <message>
        <source>The ID on line %1 is not UTF-8 text. Save the list as UTF-8.</source>
        <translation>El ID de la línea %1 no es texto UTF-8. Guarde la lista como UTF-8.</translation>
    </message>
    <message>
        <source>The ID on line %1 has the pattern %2: a spreadsheet has rounded it, and its digits are lost. Save the list again with its IDs as text.</source>
        <translation>El ID de la línea %1 tiene el patrón %2: una hoja de cálculo lo ha redondeado y sus cifras se han perdido. Guarde de nuevo la lista con los ID como texto.</translation>
    </message>
    <message>
        <source>A list of over 2 GiB must have the IDs as its only column.</source>
        <translation>Una lista de más de 2 GiB debe tener los ID como única columna.</translation>
    </message>
    <message>
        <source>Line %1 has %2, where the list&apos;s header has %3.</source>
        <translation>La línea %1 tiene %2, pero el encabezado de la lista tiene %3.</translation>
    </message>
    <message>
        <source>Line %1 has %2 fields. A customer list has one ID on each line, or a column with the header Id.</source>
        <translation>La línea %1 tiene %2 campos. Una lista de clientes tiene un ID por línea, o una columna con el encabezado Id.</translation>
    </message>
    <message>
        <source>the formula around it</source>
        <translation>la fórmula que rodea el valor</translation>
    </message>
    <message>
        <source>leading zeros</source>
        <translation>los ceros iniciales</translation>
    </message>
    <message>
        <source>a trailing .0</source>
        <translation>un .0 final</translation>
    </message>
    <message>
        <source>letter case</source>
        <translation>el uso de mayúsculas</translation>
    </message>
    <message>
        <source>PROD requires a customer table, and no table has the ID column as its key.</source>
        <translation>PROD requiere una tabla de clientes, y ninguna tabla tiene la columna de ID como clave.</translation>
    </message>
    <message>
        <source>PROD requires a customer table, which could be any of %1.</source>
        <translation>PROD requiere una tabla de clientes, que podría ser cualquiera de estas: %1.</translation>
    </message>
    <message>
        <source>The customer path of %1 names a column that does not lead to %2.</source>
        <translation>La ruta de cliente de %1 indica una columna que no lleva a %2.</translation>
    </message>
    <message>
        <source>No column of %1 leads to %2, so its rows cannot be matched to customers.</source>
        <translation>Ninguna columna de %1 lleva a %2, así que sus filas no se pueden asociar a clientes.</translation>
    </message>
    <message>
        <source>Several columns of %1 lead to %2, so its customer path is ambiguous: %3.</source>
        <translation>Varias columnas de %1 llevan a %2, así que su ruta de cliente es ambigua: %3.</translation>
    </message>
    <message>
        <source>The customer path of %1 contains a cycle.</source>
        <translation>La ruta de cliente de %1 contiene un ciclo.</translation>
    </message>
    <message>
        <source>The customer table %1 is not part of the job.</source>
        <translation>La tabla de clientes %1 no forma parte del trabajo.</translation>
    </message>
    <message>
        <source>The column references %1, which is kept. Mask that key with %2 too, or keep both.</source>
        <translation>La columna hace referencia a %1, que se conserva. Enmascare también esa clave con %2, o conserve ambas.</translation>
    </message>
    <message>
        <source>The column references %1, and %2 does not map each key to one distinct value. Mask that key with an algorithm such as dlpx-core:CM Numeric or dlpx-core:CM Alpha-Numeric.</source>
        <translation>La columna hace referencia a %1, y %2 no asigna a cada clave un único valor distinto. Enmascare esa clave con un algoritmo como dlpx-core:CM Numeric o dlpx-core:CM Alpha-Numeric.</translation>
    </message>
    <message>
        <source>The column references %1, which is masked with %2 and gets different results. Keep this column so that it inherits the key&apos;s algorithm.</source>
        <translation>La columna hace referencia a %1, que se enmascara con %2 y obtiene otros resultados. Conserve esta columna para que herede el algoritmo de la clave.</translation>
    </message>
    <message>
        <source>Two tables are named %1, so one plan cannot distinguish them.</source>
        <translation>Dos tablas se llaman %1, así que un mismo plan no puede distinguirlas.</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 debe ser %2.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>%1 is not a valid plan key. Valid keys at this level: %2.</source>
        <translation>%1 no es una clave válida de un plan. Claves válidas en este nivel: %2.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>&quot;keep&quot;, &quot;keep-anyway&quot;, an algorithm&apos;s name or an object with an &quot;algorithm&quot;</source>
        <translation>&quot;keep&quot;, &quot;keep-anyway&quot;, el nombre de un algoritmo o un objeto con &quot;algorithm&quot;</translation>
    </message>
    <message>
        <source>a number from 0.01 to 1</source>
        <translation>un número de 0.01 a 1</translation>
    </message>
    <message>
        <source>&quot;city&quot;, &quot;region&quot;, &quot;postcode&quot; or &quot;country&quot;</source>
        <translation>&quot;city&quot;, &quot;region&quot;, &quot;postcode&quot; o &quot;country&quot;</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>&quot;skip&quot;, &quot;schema-only&quot; or an object with &quot;columns&quot;</source>
        <translation>&quot;skip&quot;, &quot;schema-only&quot; o un objeto con &quot;columns&quot;</translation>
    </message>
    <message>
        <source>&quot;english&quot; or &quot;spanish&quot;</source>
        <translation>&quot;english&quot; o &quot;spanish&quot;</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>the name of one of the plan&apos;s tables</source>
        <translation>el nombre de una de las tablas del plan</translation>
    </message>
    <message>
        <source>a list with a column for each of the &quot;parentColumns&quot;</source>
        <translation>una lista con una columna por cada una de las &quot;parentColumns&quot;</translation>
    </message>
    <message>
        <source>This is not a plan: it has no &quot;version&quot; and no &quot;tables&quot;.</source>
        <translation>Esto no es un plan: no tiene &quot;version&quot; ni &quot;tables&quot;.</translation>
    </message>
    <message>
        <source>This plan has version %1, and needs a newer Maskwright.</source>
        <translation>Este plan tiene la versión %1 y necesita un Maskwright más reciente.</translation>
    </message>
    <message>
        <source>the number 1</source>
        <translation>el número 1</translation>
    </message>
    <message>
        <source>&quot;maskwright&quot; or &quot;delphix&quot;</source>
        <translation>&quot;maskwright&quot; o &quot;delphix&quot;</translation>
    </message>
    <message>
        <source>The column&apos;s values are personal data (%1), and this algorithm leaves them in the output.</source>
        <translation>Los valores de la columna son datos personales (%1), y este algoritmo los deja en la salida.</translation>
    </message>
    <message>
        <source>The column&apos;s letters are personal data (%1), and this algorithm does not mask letters.</source>
        <translation>Las letras de la columna son datos personales (%1), y este algoritmo no enmascara letras.</translation>
    </message>
    <message>
        <source>The date format is set to %1, but %2 of %3 sampled dates can only be %4.</source>
        <translation>El formato de fecha indicado es %1, pero %2 de %3 fechas de la muestra solo pueden ser %4.</translation>
    </message>
    <message>
        <source>There is no environment %1. Choose DEV, UAT or PROD.</source>
        <translation>No existe el entorno %1. Elija DEV, UAT o PROD.</translation>
    </message>
    <message>
        <source>PROD masks only the customers on a list, and there is no list.</source>
        <translation>PROD solo enmascara los clientes de una lista, y no hay ninguna lista.</translation>
    </message>
    <message>
        <source>Cannot read it: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>%1 is a directory, not a file.</source>
        <translation>%1 es un directorio, no un archivo.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>The destination %1 is one of the job&apos;s inputs, which are read-only.</source>
        <translation>El destino %1 es una de las entradas del trabajo, que son solo de lectura.</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this is translated into.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Keep anyway</source>
        <translation>Conservar igualmente</translation>
    </message>
    <message>
        <source>Computed by the destination</source>
        <translation>Calculada por el destino</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Rows in</source>
        <translation>Filas de entrada</translation>
    </message>
    <message>
        <source>Rows out</source>
        <translation>Filas de salida</translation>
    </message>
    <message>
        <source>Rows masked</source>
        <translation>Filas enmascaradas</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Columnas de %1</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Enmascarado</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacías</translation>
    </message>
    <message>
        <source>Non-conforming</source>
        <translation>No conformes</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>The report is damaged.</source>
        <translation>El informe está dañado.</translation>
    </message>
    <message>
        <source>PROD needs the column of customers&apos; IDs, and none is named.</source>
        <translation>PROD necesita la columna con los ID de los clientes, y no se ha indicado ninguna.</translation>
    </message>
    <message>
        <source>%1 columns are named %2, so it is unclear which holds the customer&apos;s ID.</source>
        <translation>Hay %1 columnas llamadas %2, así que no está claro cuál contiene el ID del cliente.</translation>
    </message>
    <message>
        <source>The reference on line %1 differs from the key of a listed customer&apos;s row only in %2. It may mean that row, or another.</source>
        <translation>La referencia de la línea %1 solo difiere de la clave de la fila de un cliente de la lista en %2. Puede designar esa fila u otra.</translation>
    </message>
    <message>
        <source>The ID on line %1 differs from number %2 on the customer list only in %3. It may be the same customer, or another.</source>
        <translation>El ID de la línea %1 solo difiere del número %2 de la lista de clientes en %3. Puede ser el mismo cliente u otro.</translation>
    </message>
    <message>
        <source>PROD has to read this table twice, so it cannot be a stream.</source>
        <translation>PROD tiene que leer esta tabla dos veces, así que no puede ser un flujo.</translation>
    </message>
    <message>
        <source>The customer table is %1.</source>
        <translation>La tabla de clientes es %1.</translation>
    </message>
    <message>
        <source>It seems to be a key or unique, and in PROD one of its masked values would equal the value in another customer&apos;s row.</source>
        <translation>Parece ser una clave o tener valores únicos, y en PROD uno de sus valores enmascarados coincidiría con el de la fila de otro cliente.</translation>
    </message>
    <message>
        <source>The list would be matched against %1 in %2, but against %3 in %4. These may be different people.</source>
        <translation>La lista se cotejaría con %1 en %2, pero con %3 en %4. Podrían ser personas distintas.</translation>
    </message>
    <message>
        <source>The customer list has %1, and no row matches: nothing would be masked.</source>
        <translation>La lista de clientes tiene %1 y ninguna fila coincide: no se enmascararía nada.</translation>
    </message>
    <message>
        <source>%1 ID</source>
        <translation>%1 ID</translation>
    </message>
    <message>
        <source>%1 IDs</source>
        <translation>%1 ID</translation>
    </message>
    <message>
        <source>PROD cannot determine which rows to mask:</source>
        <translation>PROD no puede determinar qué filas enmascarar:</translation>
    </message>
    <message>
        <source>In PROD, %1 of %2 must be kept: rows of %3 that do not change may refer to it.</source>
        <translation>En PROD hay que conservar %1 de %2: puede haber filas de %3 que no cambian y le hacen referencia.</translation>
    </message>
    <message>
        <source>The ID column %1 is itself personal (%2): the list names people, and unless the column is masked, so do their masked rows.</source>
        <translation>La columna de ID %1 es personal en sí misma (%2): la lista identifica a personas y, si no se enmascara la columna, sus filas enmascaradas también.</translation>
    </message>
    <message>
        <source>In PROD, a column cannot be dropped, because other customers&apos; rows must not change.</source>
        <translation>En PROD no se puede eliminar una columna, porque las filas de los demás clientes no deben cambiar.</translation>
    </message>
    <message>
        <source>In PROD, a masked ID could equal the ID of a row that is not masked.</source>
        <translation>En PROD, un ID enmascarado podría coincidir con el de una fila sin enmascarar.</translation>
    </message>
    <message>
        <source>On line %1, stray quotes appear to have merged several rows into the column %2, so their customers cannot be determined.</source>
        <translation>En la línea %1, unas comillas sueltas parecen haber unido varias filas en la columna %2, así que no se pueden determinar sus clientes.</translation>
    </message>
    <message>
        <source>The customer list applies only in PROD: every row is masked.</source>
        <translation>La lista de clientes solo se aplica en PROD: se enmascaran todas las filas.</translation>
    </message>
    <message>
        <source>a null, though the column is NOT NULL</source>
        <translation>un nulo, aunque la columna es NOT NULL</translation>
    </message>
    <message>
        <source>a value of length %1, though the column holds at most %2</source>
        <translation>un valor de longitud %1, aunque la columna admite como máximo %2</translation>
    </message>
    <message>
        <source>The date format %1 has the letter %2, which is not supported. Put literal text in single quotes.</source>
        <translation>El formato de fecha %1 tiene la letra %2, que no se admite. Ponga el texto literal entre comillas simples.</translation>
    </message>
    <message>
        <source>The date format %1 needs one day (d), one month (M, a capital) and one year (y), as in dd/MM/yyyy.</source>
        <translation>El formato de fecha %1 necesita un día (d), un mes (M, mayúscula) y un año (y), como en dd/MM/yyyy.</translation>
    </message>
    <message>
        <source>The key %1 appears twice.</source>
        <translation>La clave %1 aparece dos veces.</translation>
    </message>
    <message>
        <source>This is not valid JSON: see line %1, character %2.</source>
        <translation>No es JSON válido: vea la línea %1, carácter %2.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8. Save the file as UTF-8.</source>
        <translation>La línea %1 no está en UTF-8. Guarde el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>JSON is nested deeper than the limit of %1.</source>
        <translation>El anidamiento del JSON supera el límite de %1.</translation>
    </message>
    <message>
        <source>the user classified it as not personal</source>
        <translation>el usuario la clasificó como no personal</translation>
    </message>
    <message>
        <source>the user assigned this classification</source>
        <translation>el usuario asignó esta clasificación</translation>
    </message>
    <message>
        <source>Customers</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Detection settings must be a JSON object.</source>
        <translation>Los ajustes de detección deben ser un objeto JSON.</translation>
    </message>
    <message>
        <source>%1 is not a detection setting. The settings are piiDetectionEnabled and language.</source>
        <translation>%1 no es un ajuste de detección. Se admiten piiDetectionEnabled y language.</translation>
    </message>
    <message>
        <source>piiDetectionEnabled must be true, false or empty.</source>
        <translation>piiDetectionEnabled debe ser true, false o estar vacío.</translation>
    </message>
    <message>
        <source>language must be english, spanish or empty.</source>
        <translation>language debe ser english, spanish o estar vacío.</translation>
    </message>
    <message>
        <source>%1 has not been read yet.</source>
        <translation>%1 aún no se ha leído.</translation>
    </message>
    <message>
        <source>%1 is still used by %2.</source>
        <translation>%1 todavía se usa en %2.</translation>
    </message>
    <message>
        <source>The plan has no decisions for any table of this source.</source>
        <translation>El plan no tiene decisiones para ninguna tabla de este origen.</translation>
    </message>
    <message>
        <source>%1 is in use, and its key is derived from its name, so renaming it would change the masked values. Duplicate it instead.</source>
        <translation>%1 está en uso y su clave se deriva de su nombre, así que cambiarlo alteraría los valores enmascarados. Duplíquelo en su lugar.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservadas</translation>
    </message>
    <message>
        <source>Undecided, high confidence</source>
        <translation>Sin decidir, confianza alta</translation>
    </message>
    <message>
        <source>Undecided, low confidence</source>
        <translation>Sin decidir, confianza baja</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Excluidas</translation>
    </message>
    <message>
        <source>not scanned</source>
        <translation>sin analizar</translation>
    </message>
    <message>
        <source>%1, %2% likely to be personal</source>
        <translation>%1, personal con probabilidad del %2%</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Sin hallazgos</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>%1, but needs a new decision</source>
        <translation>%1, pero necesita una nueva decisión</translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translation>Sigue a %1</translation>
    </message>
    <message>
        <source>Review report</source>
        <translation>Informe de la revisión</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Created by</source>
        <translation>Generado por</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Personal columns</source>
        <translation>Columnas personales</translation>
    </message>
    <message>
        <source>Personal, but kept</source>
        <translation>Personales, pero conservadas</translation>
    </message>
    <message>
        <source>Still to decide</source>
        <translation>Por decidir</translation>
    </message>
    <message>
        <source>This table was not scanned, and may hold personal data.</source>
        <translation>Esta tabla no se analizó y puede contener datos personales.</translation>
    </message>
    <message>
        <source>Only a sample of this table was read.</source>
        <translation>Solo se leyó una muestra de esta tabla.</translation>
    </message>
    <message>
        <source>Scanned %1. Rows fully scanned: %2.</source>
        <translation>Analizada: %1. Filas analizadas por completo: %2.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Decidida por</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>That job&apos;s customer list, %1, is no longer in the workspace.</source>
        <translation>La lista de clientes de ese trabajo, %1, ya no está en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>The workspace&apos;s directory is not writable.</source>
        <translation>No se puede escribir en el directorio del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Cannot create the workspace: %1.</source>
        <translation>No se puede crear el espacio de trabajo: %1.</translation>
    </message>
    <message>
        <source>This is a database, but not a workspace.</source>
        <translation>Esto es una base de datos, pero no un espacio de trabajo.</translation>
    </message>
    <message>
        <source>This workspace has version %1, and needs a newer Maskwright.</source>
        <translation>Este espacio de trabajo tiene la versión %1 y necesita un Maskwright más reciente.</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>Query on %1</source>
        <translation>Consulta en %1</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bases de datos</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>%1 is still being scanned. Try again in a moment.</source>
        <translation>%1 aún se está analizando. Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>%1 is not a SQLite database.</source>
        <translation>%1 no es una base de datos SQLite.</translation>
    </message>
    <message>
        <source>%1 column.</source>
        <translation>%1 columna.</translation>
    </message>
    <message>
        <source>%1 columns.</source>
        <translation>%1 columnas.</translation>
    </message>
    <message>
        <source>The key is still being loaded. Try again in a moment.</source>
        <translation>La clave aún se está cargando. Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>%1 can be read only once. Save it to a file, or use maskwright-cli.</source>
        <translation>%1 solo se puede leer una vez. Guarde su contenido en un archivo, o use maskwright-cli.</translation>
    </message>
    <message>
        <source>Another surname. Keeps the case; an initial stays an initial.</source>
        <translation>Otro apellido. Respeta las mayúsculas; una inicial sigue siendo una inicial.</translation>
    </message>
    <message>
        <source>FirstName and LastName on the parts, so it agrees with separate columns. Titles and punctuation stay.</source>
        <translation>FirstName y LastName en cada parte, para que concuerde con las columnas separadas. Los tratamientos y la puntuación se mantienen.</translation>
    </message>
    <message>
        <source>A name-like address at example.com. Distinct addresses stay distinct.</source>
        <translation>Una dirección de example.com con aspecto de nombre. Las direcciones distintas siguen siendo distintas.</translation>
    </message>
    <message>
        <source>A short opaque address at example.com. Distinct addresses stay distinct.</source>
        <translation>Una dirección corta y opaca de example.com. Las direcciones distintas siguen siendo distintas.</translation>
    </message>
    <message>
        <source>Keeps the country code, area code and layout; the exchange becomes 555 and the last four digits change.</source>
        <translation>Conserva el código de país, el código de área y el formato; la central pasa a ser 555 y cambian los cuatro últimos dígitos.</translation>
    </message>
    <message>
        <source>The last seven digits are permuted; the rest and the layout stay.</source>
        <translation>Se permutan los siete últimos dígitos; el resto y el formato se mantienen.</translation>
    </message>
    <message>
        <source>Another number with the same sign and as many digits, that fits the same integer types. For numeric keys.</source>
        <translation>Otro número con el mismo signo y la misma cantidad de dígitos, que cabe en los mismos tipos enteros. Para claves numéricas.</translation>
    </message>
    <message>
        <source>Another card number with the same first six digits and layout. It is valid if the original is.</source>
        <translation>Otro número de tarjeta con los mismos seis primeros dígitos y formato. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>Another IBAN with the same country and layout. It is valid if the original is.</source>
        <translation>Otro IBAN con el mismo país y formato. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>Another US routing number with the same first two digits. It is valid if the original is.</source>
        <translation>Otro número de ruta bancaria de EE. UU. con los mismos dos primeros dígitos. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>Another CPF with the same layout. It is valid if the original is.</source>
        <translation>Otro CPF con el mismo formato. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>Another CNPJ with the same layout. It is valid if the original is.</source>
        <translation>Otro CNPJ con el mismo formato. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>Another CPF or CNPJ, whichever the value is. It is valid if the original is.</source>
        <translation>Otro CPF o CNPJ, según cuál sea el valor. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>Another day of the same month, with the same time and format.</source>
        <translation>Otro día del mismo mes, con la misma hora y el mismo formato.</translation>
    </message>
    <message>
        <source>Every date moves by one keyed number of days, and wraps around within its month.</source>
        <translation>Todas las fechas se desplazan un mismo número de días, derivado de la clave, de forma circular dentro de su mes.</translation>
    </message>
    <message>
        <source>All dates of a month become one keyed day of that month.</source>
        <translation>Todas las fechas de un mes pasan a un mismo día de ese mes, derivado de la clave.</translation>
    </message>
    <message>
        <source>A keyed time of day. The date stays.</source>
        <translation>Una hora derivada de la clave. La fecha se mantiene.</translation>
    </message>
    <message>
        <source>Null in place of every value: in a file, an empty field.</source>
        <translation>Nulo en lugar de cada valor: en un archivo, un campo vacío.</translation>
    </message>
    <message>
        <source>Every digit becomes 0. Letters and punctuation stay.</source>
        <translation>Cada dígito pasa a ser 0. Las letras y la puntuación se mantienen.</translation>
    </message>
    <message>
        <source>An age from 18 to 90.</source>
        <translation>Una edad de 18 a 90 años.</translation>
    </message>
    <message>
        <source>A blood type.</source>
        <translation>Un grupo sanguíneo.</translation>
    </message>
    <message>
        <source>A country&apos;s name.</source>
        <translation>El nombre de un país.</translation>
    </message>
    <message>
        <source>A department of a firm.</source>
        <translation>Un departamento de una empresa.</translation>
    </message>
    <message>
        <source>An ethnic group.</source>
        <translation>Un grupo étnico.</translation>
    </message>
    <message>
        <source>Female or Male.</source>
        <translation>Female o Male (mujer u hombre).</translation>
    </message>
    <message>
        <source>A job title.</source>
        <translation>Un puesto de trabajo.</translation>
    </message>
    <message>
        <source>A language.</source>
        <translation>Un idioma.</translation>
    </message>
    <message>
        <source>A marital status.</source>
        <translation>Un estado civil.</translation>
    </message>
    <message>
        <source>The generic name of a common drug.</source>
        <translation>El nombre genérico de un medicamento común.</translation>
    </message>
    <message>
        <source>A nationality.</source>
        <translation>Una nacionalidad.</translation>
    </message>
    <message>
        <source>A political leaning.</source>
        <translation>Una tendencia política.</translation>
    </message>
    <message>
        <source>A religion, or none.</source>
        <translation>Una religión, o ninguna.</translation>
    </message>
    <message>
        <source>A sexual orientation.</source>
        <translation>Una orientación sexual.</translation>
    </message>
    <message>
        <source>The same given name as FirstName picks.</source>
        <translation>El mismo nombre de pila que elige FirstName.</translation>
    </message>
    <message>
        <source>The same surname as LastName picks.</source>
        <translation>El mismo apellido que elige LastName.</translation>
    </message>
    <message>
        <source>The same name as FullName gives.</source>
        <translation>El mismo nombre que da FullName.</translation>
    </message>
    <message>
        <source>The same names as FullName gives, written as &quot;Surname, Given&quot;.</source>
        <translation>Los mismos nombres que da FullName, escritos como &quot;Apellido, Nombre&quot;.</translation>
    </message>
    <message>
        <source>The same address as Email SL gives.</source>
        <translation>La misma dirección que da Email SL.</translation>
    </message>
    <message>
        <source>An account number of ten digits.</source>
        <translation>Un número de cuenta de diez dígitos.</translation>
    </message>
    <message>
        <source>A house number and a street.</source>
        <translation>Un número y una calle.</translation>
    </message>
    <message>
        <source>A flat, suite or unit.</source>
        <translation>Un apartamento, oficina o local.</translation>
    </message>
    <message>
        <source>A firm&apos;s name.</source>
        <translation>El nombre de una empresa.</translation>
    </message>
    <message>
        <source>A short, neutral note.</source>
        <translation>Una nota breve y neutra.</translation>
    </message>
    <message>
        <source>A letter and seven digits.</source>
        <translation>Una letra y siete dígitos.</translation>
    </message>
    <message>
        <source>An invented hospital&apos;s name.</source>
        <translation>El nombre de un hospital ficticio.</translation>
    </message>
    <message>
        <source>A code of letters and digits.</source>
        <translation>Un código de letras y dígitos.</translation>
    </message>
    <message>
        <source>An invented school&apos;s name.</source>
        <translation>El nombre de una escuela ficticia.</translation>
    </message>
    <message>
        <source>A US state&apos;s two-letter code.</source>
        <translation>El código de dos letras de un estado de EE. UU.</translation>
    </message>
    <message>
        <source>A US state&apos;s name.</source>
        <translation>El nombre de un estado de EE. UU.</translation>
    </message>
    <message>
        <source>A US city&apos;s name.</source>
        <translation>El nombre de una ciudad de EE. UU.</translation>
    </message>
    <message>
        <source>A US county&apos;s name.</source>
        <translation>El nombre de un condado de EE. UU.</translation>
    </message>
    <message>
        <source>A web address at example.com.</source>
        <translation>Una dirección web de example.com.</translation>
    </message>
    <message>
        <source>A given name keyed on the customer&apos;s ID: one customer has one name everywhere, and two Marys get different ones.</source>
        <translation>Un nombre de pila derivado del ID del cliente: cada cliente tiene el mismo nombre en todas partes, y dos Marías reciben nombres distintos.</translation>
    </message>
    <message>
        <source>A surname keyed on the customer&apos;s ID.</source>
        <translation>Un apellido derivado del ID del cliente.</translation>
    </message>
    <message>
        <source>A title such as Mr or Ms that agrees with the masked sex in its row.</source>
        <translation>Un tratamiento como Mr o Ms que concuerda con el sexo enmascarado de su fila.</translation>
    </message>
    <message>
        <source>A Spanish given name of the same sex.</source>
        <translation>Un nombre de pila español del mismo sexo.</translation>
    </message>
    <message>
        <source>A Spanish surname, or two for two.</source>
        <translation>Un apellido español, o dos si hay dos.</translation>
    </message>
    <message>
        <source>Spanish FirstName and Spanish LastName on the parts, so it agrees with separate columns.</source>
        <translation>Spanish FirstName y Spanish LastName en cada parte, para que concuerde con las columnas separadas.</translation>
    </message>
    <message>
        <source>A Spanish street and a house number.</source>
        <translation>Una calle española y un número.</translation>
    </message>
    <message>
        <source>A Spanish floor and door.</source>
        <translation>Un piso y una puerta al estilo español.</translation>
    </message>
    <message>
        <source>A Spanish city&apos;s name.</source>
        <translation>El nombre de una ciudad española.</translation>
    </message>
    <message>
        <source>Another number of any country, with the same country code, first digit and layout.</source>
        <translation>Otro número de cualquier país, con el mismo código de país, primer dígito y formato.</translation>
    </message>
    <message>
        <source>An address at example.com from the row&apos;s masked name, with keyed letters that keep it distinct.</source>
        <translation>Una dirección de example.com formada con el nombre enmascarado de la fila, con letras derivadas de la clave que la hacen única.</translation>
    </message>
    <message>
        <source>For codes such as sex or blood type: one of the column&apos;s own few codes, keyed on the customer&apos;s ID or else on the row.</source>
        <translation>Para códigos como el sexo o el grupo sanguíneo: uno de los pocos códigos de la propia columna, derivado del ID del cliente o, en su defecto, de la fila.</translation>
    </message>
    <message>
        <source>Another identifier of the same category, such as an SSN or a NIF. It is valid if the original is.</source>
        <translation>Otro identificador de la misma categoría, como un SSN o un NIF. Es válido si el original lo es.</translation>
    </message>
    <message>
        <source>Another UUID of the same version.</source>
        <translation>Otro UUID de la misma versión.</translation>
    </message>
    <message>
        <source>Another IP address of the same version. A private address stays in its range.</source>
        <translation>Otra dirección IP de la misma versión. Una dirección privada se mantiene en su rango.</translation>
    </message>
    <message>
        <source>For birth dates and other dates: a shift of 1 to 365 days in either direction, equal for all dates of a customer, or else of a row.</source>
        <translation>Para fechas de nacimiento y otras: un desplazamiento de 1 a 365 días en cualquier sentido, igual para todas las fechas de un cliente o, si no, de una fila.</translation>
    </message>
    <message>
        <source>The first of January of the same year, in the same format.</source>
        <translation>El uno de enero del mismo año, con el mismo formato.</translation>
    </message>
    <message>
        <source>The number, moved up or down by a keyed 1 to 10 percent.</source>
        <translation>El número, aumentado o reducido entre un 1 y un 10 por ciento según la clave.</translation>
    </message>
    <message>
        <source>The first three letters or digits stay, and the others become *.</source>
        <translation>Se mantienen las tres primeras letras o dígitos, y el resto pasa a ser *.</translation>
    </message>
    <message>
        <source>The last four letters or digits stay, and the others become *.</source>
        <translation>Se mantienen las cuatro últimas letras o dígitos, y el resto pasa a ser *.</translation>
    </message>
    <message>
        <source>In notes and other free text, an X for each character of a name, address, date or identifier. The rest stays.</source>
        <translation>En notas y otro texto libre, una X por cada carácter de un nombre, dirección, fecha o identificador. El resto se mantiene.</translation>
    </message>
    <message>
        <source>In notes and other free text, a label such as &lt;PERSON&gt; in place of each finding. The rest stays.</source>
        <translation>En notas y otro texto libre, un rótulo como &lt;PERSON&gt; en lugar de cada hallazgo. El resto se mantiene.</translation>
    </message>
    <message>
        <source>A token that can be restored from the vault. The same value always gets the same token, so joins and counts still work.</source>
        <translation>Un token que se puede restaurar desde la bóveda. El mismo valor recibe siempre el mismo token, así que las uniones y los recuentos siguen funcionando.</translation>
    </message>
    <message>
        <source>A token that can be restored from the vault. Every occurrence gets a new one, so equal values cannot be linked.</source>
        <translation>Un token que se puede restaurar desde la bóveda. Cada aparición recibe uno nuevo, así que los valores iguales no se pueden relacionar.</translation>
    </message>
    <message>
        <source>A keyed hash of 32 hex digits.</source>
        <translation>Un hash con clave de 32 dígitos hexadecimales.</translation>
    </message>
    <message>
        <source>REDACTED in place of every value.</source>
        <translation>REDACTED en lugar de cada valor.</translation>
    </message>
    <message>
        <source>{} in place of every value, for a JSON or an array column that cannot be null.</source>
        <translation>{} en lugar de cada valor, para una columna JSON o de matriz que no admite nulos.</translation>
    </message>
    <message>
        <source>band</source>
        <translation>intervalo</translation>
    </message>
    <message>
        <source>character mapping</source>
        <translation>permutación de caracteres</translation>
    </message>
    <message>
        <source>checked number</source>
        <translation>número con dígito de control</translation>
    </message>
    <message>
        <source>pick from column</source>
        <translation>elección de la columna</translation>
    </message>
    <message>
        <source>composition</source>
        <translation>composición</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>constante</translation>
    </message>
    <message>
        <source>date shift</source>
        <translation>desplazamiento de fecha</translation>
    </message>
    <message>
        <source>drop column</source>
        <translation>eliminar la columna</translation>
    </message>
    <message>
        <source>email</source>
        <translation>correo electrónico</translation>
    </message>
    <message>
        <source>external</source>
        <translation>externo</translation>
    </message>
    <message>
        <source>full name</source>
        <translation>nombre completo</translation>
    </message>
    <message>
        <source>hash</source>
        <translation>hash</translation>
    </message>
    <message>
        <source>ip address</source>
        <translation>dirección IP</translation>
    </message>
    <message>
        <source>linked address</source>
        <translation>dirección vinculada</translation>
    </message>
    <message>
        <source>lookup</source>
        <translation>lista de sustitución</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>national id</source>
        <translation>identificador nacional</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>ruido</translation>
    </message>
    <message>
        <source>null</source>
        <translation>nulo</translation>
    </message>
    <message>
        <source>number mapping</source>
        <translation>permutación de números</translation>
    </message>
    <message>
        <source>payment card</source>
        <translation>tarjeta de pago</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>teléfono</translation>
    </message>
    <message>
        <source>postal code</source>
        <translation>código postal</translation>
    </message>
    <message>
        <source>redaction</source>
        <translation>ocultación</translation>
    </message>
    <message>
        <source>regular expression</source>
        <translation>expresión regular</translation>
    </message>
    <message>
        <source>repeat digit</source>
        <translation>repetir un dígito</translation>
    </message>
    <message>
        <source>shuffle</source>
        <translation>barajar</translation>
    </message>
    <message>
        <source>text redaction</source>
        <translation>ocultación en texto</translation>
    </message>
    <message>
        <source>time of day</source>
        <translation>hora del día</translation>
    </message>
    <message>
        <source>title</source>
        <translation>tratamiento</translation>
    </message>
    <message>
        <source>token</source>
        <translation>token</translation>
    </message>
    <message>
        <source>url</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>uuid</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>year only</source>
        <translation>solo el año</translation>
    </message>
    <message>
        <source>letters and digits</source>
        <translation>letras y dígitos</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>dígitos</translation>
    </message>
    <message>
        <source>hexadecimal</source>
        <translation>hexadecimal</translation>
    </message>
    <message>
        <source>routing number</source>
        <translation>número de ruta bancaria</translation>
    </message>
    <message>
        <source>CPF</source>
        <translation>CPF</translation>
    </message>
    <message>
        <source>CNPJ</source>
        <translation>CNPJ</translation>
    </message>
    <message>
        <source>CPF or CNPJ</source>
        <translation>CPF o CNPJ</translation>
    </message>
    <message>
        <source>by days</source>
        <translation>por días</translation>
    </message>
    <message>
        <source>to another day of the month</source>
        <translation>a otro día del mes</translation>
    </message>
    <message>
        <source>by one offset within the month</source>
        <translation>con un mismo desfase dentro del mes</translation>
    </message>
    <message>
        <source>to one day a month</source>
        <translation>a un día de cada mes</translation>
    </message>
    <message>
        <source>name-like</source>
        <translation>como un nombre</translation>
    </message>
    <message>
        <source>opaque</source>
        <translation>opaco</translation>
    </message>
    <message>
        <source>the row&apos;s masked name</source>
        <translation>el nombre enmascarado de la fila</translation>
    </message>
    <message>
        <source>english</source>
        <translation>inglés</translation>
    </message>
    <message>
        <source>spanish</source>
        <translation>español</translation>
    </message>
    <message>
        <source>as written</source>
        <translation>tal como está escrito</translation>
    </message>
    <message>
        <source>surname, given</source>
        <translation>apellido, nombre</translation>
    </message>
    <message>
        <source>given</source>
        <translation>nombre de pila</translation>
    </message>
    <message>
        <source>surname</source>
        <translation>apellido</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>customer</source>
        <translation>cliente</translation>
    </message>
    <message>
        <source>the column&apos;s</source>
        <translation>la de la columna</translation>
    </message>
    <message>
        <source>national number</source>
        <translation>número nacional</translation>
    </message>
    <message>
        <source>last seven digits</source>
        <translation>últimos siete dígitos</translation>
    </message>
    <message>
        <source>to the 555 exchange</source>
        <translation>a la central 555</translation>
    </message>
    <message>
        <source>an X for each character</source>
        <translation>una X por carácter</translation>
    </message>
    <message>
        <source>its category</source>
        <translation>su categoría</translation>
    </message>
    <message>
        <source>a surrogate</source>
        <translation>un sustituto</translation>
    </message>
    <message>
        <source>consistent</source>
        <translation>constante</translation>
    </message>
    <message>
        <source>unique</source>
        <translation>único</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabla</translation>
    </message>
    <message>
        <source>view</source>
        <translation>vista</translation>
    </message>
    <message>
        <source>materialized view</source>
        <translation>vista materializada</translation>
    </message>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>disparador</translation>
    </message>
    <message>
        <source>event</source>
        <translation>evento</translation>
    </message>
    <message>
        <source>function</source>
        <translation>función</translation>
    </message>
    <message>
        <source>procedure</source>
        <translation>procedimiento</translation>
    </message>
    <message>
        <source>sequence</source>
        <translation>secuencia</translation>
    </message>
    <message>
        <source>type</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>domain</source>
        <translation>dominio</translation>
    </message>
    <message>
        <source>default</source>
        <translation>valor predeterminado</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>comentario</translation>
    </message>
    <message>
        <source>constraint</source>
        <translation>restricción</translation>
    </message>
    <message>
        <source>check constraint</source>
        <translation>restricción CHECK</translation>
    </message>
    <message>
        <source>fk constraint</source>
        <translation>clave externa</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>regla</translation>
    </message>
    <message>
        <source>policy</source>
        <translation>política</translation>
    </message>
    <message>
        <source>schema</source>
        <translation>esquema</translation>
    </message>
    <message>
        <source>extension</source>
        <translation>extensión</translation>
    </message>
    <message>
        <source>Choose a column with one value for each person with --id-column COLUMN, or remove &quot;idColumn&quot; from the plan.</source>
        <translation>Elija una columna con un valor por persona con --id-column COLUMNA, o quite &quot;idColumn&quot; del plan.</translation>
    </message>
    <message>
        <source>Rename it in the source. If it is not personal data, add it to the plan&apos;s &quot;allowList&quot;, or pass --header.</source>
        <translation>Cambie el nombre en el origen. Si no es un dato personal, añádalo a &quot;allowList&quot; en el plan o use --header.</translation>
    </message>
    <message>
        <source>Rename it in the source. If it is not personal data, add it to the plan&apos;s &quot;allowList&quot;, or pass --allow-schema-findings.</source>
        <translation>Cambie el nombre en el origen. Si no es un dato personal, añádalo a &quot;allowList&quot; en el plan o use --allow-schema-findings.</translation>
    </message>
    <message>
        <source>Mask each column like the one that it copies, or with &quot;mw:Replace Matches&quot;; &quot;scan --write-plan&quot; suggests which. To copy it unmasked, use --keep COLUMN, &quot;keep-anyway&quot; or the plan&apos;s &quot;allowList&quot;.</source>
        <translation>Enmascare cada columna como aquella que copia, o con &quot;mw:Replace Matches&quot;; &quot;scan --write-plan&quot; sugiere cuál. Para copiarla sin enmascarar, use --keep COLUMNA, &quot;keep-anyway&quot; o la &quot;allowList&quot; del plan.</translation>
    </message>
    <message>
        <source>Assign an algorithm to each column. If its classification is wrong, or you accept it, use &quot;keep-reviewed&quot; in the plan or --keep COLUMN.</source>
        <translation>Asigne un algoritmo a cada columna. Si su clasificación es errónea, o la acepta, use &quot;keep-reviewed&quot; en el plan o --keep COLUMNA.</translation>
    </message>
    <message>
        <source>The following argument was not expected: %1</source>
        <translation>No se esperaba este argumento: %1</translation>
    </message>
    <message>
        <source>The following arguments were not expected: %1</source>
        <translation>No se esperaban estos argumentos: %1</translation>
    </message>
    <message>
        <source>Could not convert: %1 = %2</source>
        <translation>El valor de %1 no es válido: %2</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>Se requiere %1</translation>
    </message>
    <message>
        <source>%1 requires %2</source>
        <translation>%1 requiere %2</translation>
    </message>
    <message>
        <source>%1 excludes %2</source>
        <translation>%1 es incompatible con %2</translation>
    </message>
    <message>
        <source>%1: Value %2 not in range %3 to %4</source>
        <translation>%1: el valor %2 no está entre %3 y %4</translation>
    </message>
    <message>
        <source>%1: %2 not in %3</source>
        <translation>%1: %2 no es uno de %3</translation>
    </message>
    <message>
        <source>%1: At least %2 required but received %3</source>
        <translation>%1: el mínimo de valores es %2, y se han recibido %3</translation>
    </message>
    <message>
        <source>%1: At most %2 allowed but received %3</source>
        <translation>%1: el máximo de valores es %2, y se han recibido %3</translation>
    </message>
    <message>
        <source>%1: %2 required %3 missing</source>
        <translation>%1: falta %2 valor de tipo %3</translation>
    </message>
    <message>
        <source>%1 does not accept a value</source>
        <translation>%1 no admite un valor</translation>
    </message>
    <message>
        <source>%1: needs a file name</source>
        <translation>%1: requiere un nombre de archivo</translation>
    </message>
    <message>
        <source>%1: needs a SELECT</source>
        <translation>%1: requiere una sentencia SELECT</translation>
    </message>
    <message>
        <source>Text with known identifiers</source>
        <translation>Texto con identificadores conocidos</translation>
    </message>
    <message>
        <source>%1 of %2 rows have a value of %3</source>
        <translation>%1 de %2 filas tienen un valor de %3</translation>
    </message>
    <message>
        <source>%1: %2 rows could not be paired with their originals. In their personal columns, only e-mail addresses and a majority of original values are noticed.</source>
        <translation>%1: %2 filas no se pudieron emparejar con sus originales. En sus columnas personales solo se detectan las direcciones de correo y una mayoría de valores originales.</translation>
    </message>
    <message>
        <source>Names, e-mail addresses, phone and ID numbers</source>
        <translation>Nombres, correos, teléfonos y números de identificación</translation>
    </message>
    <message>
        <source>%1 has %2, unchanged, in %3</source>
        <translation>%1 tiene %2, sin cambios, en %3</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>Hallazgos: %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3 values equal their originals</source>
        <translation>%1: %2 de %3 valores son iguales a sus originales</translation>
    </message>
    <message>
        <source>Compared: %1. None equals its original more often than chance explains</source>
        <translation>Comparadas: %1. Ninguna coincide con su original más de lo que explica el azar</translation>
    </message>
    <message>
        <source>Columns with original values: %1</source>
        <translation>Columnas con valores originales: %1</translation>
    </message>
    <message>
        <source>Table names, headers, views and comments</source>
        <translation>Nombres de tabla, encabezados, vistas y comentarios</translation>
    </message>
    <message>
        <source>A name or a definition has a value of %1</source>
        <translation>Un nombre o una definición tiene un valor de %1</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Sin hallazgos</translation>
    </message>
    <message>
        <source>Row counts</source>
        <translation>Número de filas</translation>
    </message>
    <message>
        <source>%1 is not in the copy</source>
        <translation>%1 no está en la copia</translation>
    </message>
    <message>
        <source>%1 is not in the source</source>
        <translation>%1 no está en el origen</translation>
    </message>
    <message>
        <source>%1 has %2 rows in the source and %3 in the copy</source>
        <translation>%1 tiene %2 filas en el origen y %3 en la copia</translation>
    </message>
    <message>
        <source>Equal in every table</source>
        <translation>Igual en todas las tablas</translation>
    </message>
    <message>
        <source>Tables that differ: %1</source>
        <translation>Tablas que difieren: %1</translation>
    </message>
    <message>
        <source>Foreign keys</source>
        <translation>Claves externas</translation>
    </message>
    <message>
        <source>Values of %1 without a row in %2: %3 in the copy, %4 in the source</source>
        <translation>Valores de %1 sin fila en %2: %3 en la copia, %4 en el origen</translation>
    </message>
    <message>
        <source>Intact: %1 of %1</source>
        <translation>Intactas: %1 de %1</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Rotas: %1</translation>
    </message>
    <message>
        <source>Kept keys</source>
        <translation>Claves conservadas</translation>
    </message>
    <message>
        <source>%1 links each row back to the source</source>
        <translation>%1 vincula cada fila con el origen</translation>
    </message>
    <message>
        <source>None in a table with personal data</source>
        <translation>Ninguna en una tabla con datos personales</translation>
    </message>
    <message>
        <source>Keys that link back to the source: %1</source>
        <translation>Claves que vinculan con el origen: %1</translation>
    </message>
    <message>
        <source>The copy has no table with the name of one of the source&apos;s tables.</source>
        <translation>La copia no tiene ninguna tabla con el nombre de una tabla del origen.</translation>
    </message>
    <message>
        <source>The views, routines and comments of this database product are not read.</source>
        <translation>No se leen las vistas, las rutinas ni los comentarios de este producto de base de datos.</translation>
    </message>
    <message>
        <source>Images, and encrypted or packed documents, in the binary columns %1.</source>
        <translation>Imágenes y documentos cifrados o empaquetados de las columnas binarias %1.</translation>
    </message>
    <message>
        <source>People who are named only in free text, and misspelled names.</source>
        <translation>Personas nombradas solo en texto libre, y nombres mal escritos.</translation>
    </message>
    <message>
        <source>Identifiers in a column that is neither masked by the plan nor classified as personal.</source>
        <translation>Identificadores de una columna que el plan no enmascara y que no se clasifica como personal.</translation>
    </message>
    <message>
        <source>Re-identification from kept attributes or external data. The copy is pseudonymized, not anonymous.</source>
        <translation>Reidentificación mediante atributos conservados o datos externos. La copia está seudonimizada, no es anónima.</translation>
    </message>
    <message>
        <source>A comparison reads each table more than once, so it cannot be a stream.</source>
        <translation>Una comparación lee cada tabla más de una vez, por lo que no puede ser un flujo.</translation>
    </message>
    <message>
        <source>%1 line above the table is skipped.</source>
        <translation>Se omite %1 línea anterior a la tabla.</translation>
    </message>
    <message>
        <source>%1 lines above the table are skipped.</source>
        <translation>Se omiten %1 líneas anteriores a la tabla.</translation>
    </message>
    <message>
        <source>Line %1 appears to be data, not a header: it has a value with the pattern %2.</source>
        <translation>La línea %1 parece contener datos, no un encabezado: tiene un valor con el patrón %2.</translation>
    </message>
    <message>
        <source>Line %1 has a path with the pattern %2, which is in neither the plan nor the first records.</source>
        <translation>La línea %1 tiene una ruta con el patrón %2, que no está en el plan ni en los primeros registros.</translation>
    </message>
    <message>
        <source>%1 has an unsupported scheme. A server address is postgresql://…, mysql://… or odbc:…</source>
        <translation>%1 tiene un esquema no admitido. La dirección de un servidor es postgresql://…, mysql://… u odbc:…</translation>
    </message>
    <message>
        <source>The destination is the source database, which is treated as read-only.</source>
        <translation>El destino es la base de datos de origen, que se trata como de solo lectura.</translation>
    </message>
    <message>
        <source>Omitted from the copy, because a dependency is missing or the user lacks the privilege to read or create them: %1.</source>
        <translation>Se omiten de la copia porque falta una dependencia o el usuario no tiene el privilegio de leerlos o crearlos: %1.</translation>
    </message>
    <message>
        <source>The source is a replica of the destination, so writing would overwrite the primary database, which is treated as read-only.</source>
        <translation>El origen es una réplica del destino, así que escribir sobrescribiría la base de datos principal, que se trata como de solo lectura.</translation>
    </message>
    <message>
        <source>The column %1 has the type %2, which %3 does not support.</source>
        <translation>La columna %1 tiene el tipo %2, que %3 no admite.</translation>
    </message>
    <message>
        <source>Use a mysql:// address, which recreates the table.</source>
        <translation>Use una dirección mysql://, que vuelve a crear la tabla.</translation>
    </message>
    <message>
        <source>%1 cannot replace a table atomically. Reload it, or drop it first.</source>
        <translation>%1 no puede reemplazar una tabla de forma atómica. Recárguela o elimínela antes.</translation>
    </message>
    <message>
        <source>The database has no table that is visible to this user.</source>
        <translation>La base de datos no tiene ninguna tabla visible para este usuario.</translation>
    </message>
    <message>
        <source>a phone number</source>
        <translation>un número de teléfono</translation>
    </message>
    <message>
        <source>a person&apos;s name</source>
        <translation>el nombre de una persona</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometría</translation>
    </message>
    <message>
        <source>Opaque data</source>
        <translation>Datos opacos</translation>
    </message>
    <message>
        <source>its values cannot be checked, and the table is about people or refers to them</source>
        <translation>sus valores no se pueden comprobar, y la tabla trata de personas o hace referencia a ellas</translation>
    </message>
    <message>
        <source>it holds words from outside its table, which cannot be checked</source>
        <translation>contiene palabras ajenas a su tabla, que no se pueden comprobar</translation>
    </message>
    <message>
        <source>Age or life span</source>
        <translation>Edad o periodo de vida</translation>
    </message>
    <message>
        <source>its values can reveal a birth date</source>
        <translation>sus valores pueden revelar una fecha de nacimiento</translation>
    </message>
    <message>
        <source>a member&apos;s name appears to contain %1</source>
        <translation>el nombre de un miembro parece contener %1</translation>
    </message>
    <message>
        <source>in US phone number format</source>
        <translation>valores con formato de teléfono de EE. UU.</translation>
    </message>
    <message>
        <source>in phone number format</source>
        <translation>valores con formato de teléfono</translation>
    </message>
    <message>
        <source>in encoded hash format</source>
        <translation>valores con formato de hash codificado</translation>
    </message>
    <message>
        <source>in user name format</source>
        <translation>valores con formato de nombre de usuario</translation>
    </message>
    <message>
        <source>in this identifier&apos;s format</source>
        <translation>valores con el formato de este identificador</translation>
    </message>
    <message>
        <source>in card number format</source>
        <translation>valores con formato de número de tarjeta</translation>
    </message>
    <message>
        <source>of the IBAN length for their country</source>
        <translation>valores con la longitud de IBAN de su país</translation>
    </message>
    <message>
        <source>in Social Security number format</source>
        <translation>valores con formato de número de la Seguridad Social de EE. UU.</translation>
    </message>
    <message>
        <source>in postcode format</source>
        <translation>valores con formato de código postal</translation>
    </message>
    <message>
        <source>very few of its values are known names</source>
        <translation>muy pocos de sus valores son nombres conocidos</translation>
    </message>
    <message>
        <source>The plan keeps these columns, but they are classified as personal:</source>
        <translation>El plan conserva estas columnas, pero se clasifican como personales:</translation>
    </message>
    <message>
        <source>These columns are classified as personal and have no algorithm:</source>
        <translation>Estas columnas se clasifican como personales y no tienen algoritmo:</translation>
    </message>
    <message>
        <source>%1 malformed row is skipped, on line %2.</source>
        <translation>Se omite %1 fila mal formada, en la línea %2.</translation>
    </message>
    <message>
        <source>%1 malformed rows are skipped, on lines %2.</source>
        <translation>Se omiten %1 filas mal formadas, en las líneas %2.</translation>
    </message>
    <message>
        <source>%1 totals row is skipped, on line %2: its amounts cannot be masked.</source>
        <translation>Se omite %1 fila de totales, en la línea %2: sus importes no se pueden enmascarar.</translation>
    </message>
    <message>
        <source>%1 totals rows are skipped, on lines %2: their amounts cannot be masked.</source>
        <translation>Se omiten %1 filas de totales, en las líneas %2: sus importes no se pueden enmascarar.</translation>
    </message>
    <message>
        <source>The ID column %1 does not distinguish people: different people have the same value, so %2 would treat them as one person.</source>
        <translation>La columna de ID %1 no distingue a las personas: personas distintas tienen el mismo valor, por lo que %2 las trataría como una sola.</translation>
    </message>
    <message>
        <source>Restored %3 in %1 into %2. It contains personal data again.</source>
        <translation>Se restauraron %3 de %1 en %2. Vuelve a contener datos personales.</translation>
    </message>
    <message>
        <source>PROD: masked %3 of %1 into %2. The output still contains personal data: every other row is copied unchanged.</source>
        <translation>PROD: se enmascararon %3 de %1 en %2. La salida aún contiene datos personales: las demás filas se copian sin cambios.</translation>
    </message>
    <message>
        <source>Kept although they are classified as personal: %1.</source>
        <translation>Se conservan aunque se clasifican como personales: %1.</translation>
    </message>
    <message>
        <source>Kept on request: %1.</source>
        <translation>Conservado a petición: %1.</translation>
    </message>
    <message>
        <source>SQL definitions and comments in which identifiers were replaced: %1.</source>
        <translation>Definiciones y comentarios SQL en los que se sustituyeron identificadores: %1.</translation>
    </message>
    <message>
        <source>The name of table number %1, or of one of its columns, contains a value of the masked column %2. Names are copied unmasked: rename it, or add the value to the allow list.</source>
        <translation>El nombre de la tabla número %1, o de una de sus columnas, contiene un valor de la columna enmascarada %2. Los nombres se copian sin enmascarar: cámbielo o añada el valor a la lista de permitidos.</translation>
    </message>
    <message>
        <source>A definition contains a value of the masked column %1, and would be copied unmasked.</source>
        <translation>Una definición contiene un valor de la columna enmascarada %1 y se copiaría sin enmascarar.</translation>
    </message>
    <message>
        <source>Values that the job masks would remain in other columns:</source>
        <translation>Valores que el trabajo enmascara permanecerían en otras columnas:</translation>
    </message>
    <message>
        <source>The copy contains original values.</source>
        <translation>La copia contiene valores originales.</translation>
    </message>
    <message>
        <source>No original identifier was found in the copy.</source>
        <translation>No se encontró ningún identificador original en la copia.</translation>
    </message>
    <message>
        <source>On line %1, the column %2 has a value with the pattern %3, which is non-conforming for %4.</source>
        <translation>En la línea %1, la columna %2 tiene un valor con el patrón %3, no conforme para %4.</translation>
    </message>
    <message>
        <source>Some files or objects are skipped. They are not listed, because a name appears to contain personal data.</source>
        <translation>Se omiten algunos archivos u objetos. No se enumeran porque un nombre parece contener datos personales.</translation>
    </message>
    <message>
        <source>A latitude, a longitude or both, each replaced within its cell of a keyed 0.1-degree grid and then moved, so that no average reveals a place.</source>
        <translation>Una latitud, una longitud o ambas, cada una sustituida dentro de su celda de una cuadrícula de 0,1 grados derivada de la clave y después desplazada, de modo que ningún promedio revela un lugar.</translation>
    </message>
    <message>
        <source>The column has many positions of one place, which the average of their masked values would reveal. Use mw:Coordinates.</source>
        <translation>La columna tiene muchas posiciones de un mismo lugar, que el promedio de sus valores enmascarados revelaría. Use mw:Coordinates.</translation>
    </message>
    <message>
        <source>An empty range, a zero interval or a geometry at the origin, for a column of such a type that cannot be null.</source>
        <translation>Un rango vacío, un intervalo de cero o una geometría en el origen, para una columna de ese tipo que no admite nulos.</translation>
    </message>
    <message>
        <source>Replaces the identifiers of the source&apos;s other masked columns with their masked values. The remaining text is unchanged.</source>
        <translation>Sustituye los identificadores de las demás columnas enmascaradas del origen por sus valores enmascarados. El resto del texto no cambia.</translation>
    </message>
    <message>
        <source>Erasure requested for %1. The vault contained %2 of them, under %3 that can no longer be restored. None will be recorded again.</source>
        <translation>Se ha solicitado el borrado de %1. La bóveda contenía %2, bajo %3 que ya no se pueden restaurar. Ninguno volverá a registrarse.</translation>
    </message>
    <message>
        <source>Cannot write a temporary file in %1: %2. Set TMPDIR to a directory with free space.</source>
        <translation>No se puede escribir un archivo temporal en %1: %2. Defina TMPDIR como un directorio con espacio libre.</translation>
    </message>
    <message>
        <source>%1 could not write the PDF: %2</source>
        <translation>%1 no pudo escribir el PDF: %2</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>a value with the pattern %1, which is not valid for the type %2</source>
        <translation>un valor con el patrón %1, que no es válido para el tipo %2</translation>
    </message>
    <message>
        <source>Shaded rows are undecided, or are kept although classified as personal.</source>
        <translation>Las filas sombreadas están sin decidir, o se conservan aunque están clasificadas como personales.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a workspace.</source>
        <translation>El archivo está dañado o no es un espacio de trabajo.</translation>
    </message>
    <message>
        <source>Another given name, of the same sex if that is known and otherwise unisex. Keeps the case; an initial stays an initial.</source>
        <translation>Otro nombre de pila, del mismo sexo si se conoce y, si no, unisex. Conserva las mayúsculas; una inicial sigue siendo una inicial.</translation>
    </message>
    <message>
        <source>Replaces each digit with a digit. Preserves letters and punctuation, except for the hex letters of a UUID.</source>
        <translation>Sustituye cada dígito por un dígito. Conserva las letras y la puntuación, salvo las letras hexadecimales de un UUID.</translation>
    </message>
    <message>
        <source>Replaces each letter with a letter and each digit with a digit, in any script. Preserves case and punctuation.</source>
        <translation>Sustituye cada letra por una letra y cada dígito por un dígito, en cualquier alfabeto. Conserva las mayúsculas y la puntuación.</translation>
    </message>
    <message>
        <source>A bank code in BIC format.</source>
        <translation>Un código bancario con formato BIC.</translation>
    </message>
    <message>
        <source>Another postcode or ZIP code in the same country&apos;s format.</source>
        <translation>Otro código postal con el formato del mismo país.</translation>
    </message>
    <message>
        <source>Replaces each letter and digit, and maps hex digits to hex digits. For hashes and MAC addresses.</source>
        <translation>Sustituye cada letra y cada dígito, y convierte los dígitos hexadecimales en dígitos hexadecimales. Para hashes y direcciones MAC.</translation>
    </message>
    <message>
        <source>The number, rounded down to a multiple of ten: 37 becomes 30.</source>
        <translation>El número, redondeado hacia abajo a un múltiplo de diez: 37 pasa a ser 30.</translation>
    </message>
    <message>
        <source>In notes and other free text, a realistic surrogate for each finding, consistent with the row&apos;s masked columns.</source>
        <translation>En notas y otro texto libre, un sustituto realista para cada hallazgo, coherente con las columnas enmascaradas de la fila.</translation>
    </message>
    <message>
        <source>In titles, paths, URLs and audit values, replaces each identifier of another masked column with its masked value, also if it is encoded. The rest is unchanged.</source>
        <translation>En títulos, rutas, URL y valores de auditoría, sustituye cada identificador de otra columna enmascarada por su valor enmascarado, también si está codificado. El resto no cambia.</translation>
    </message>
    <message>
        <source>The column is omitted from the output.</source>
        <translation>La columna se omite de la salida.</translation>
    </message>
    <message>
        <source>A member&apos;s name, with the pattern %1, looks like personal data. Only values can be masked.</source>
        <translation>El nombre de un miembro, con la forma %1, parece un dato personal. Solo se pueden enmascarar los valores.</translation>
    </message>
    <message>
        <source>The row that would be the header looks like data: its field %1, with the pattern %2, reads as a person or an address.</source>
        <translation>La fila que sería el encabezado parece contener datos: su campo %1, con la forma %2, parece una persona o una dirección.</translation>
    </message>
    <message>
        <source>The name of column %1, with the pattern %2, appears to contain %3. Only values can be masked.</source>
        <translation>El nombre de la columna %1, con la forma %2, parece contener %3. Solo se pueden enmascarar valores.</translation>
    </message>
    <message>
        <source>The name or path of table %1 of %2, with the pattern %3, appears to contain %4. Only values can be masked.</source>
        <translation>El nombre o la ruta de la tabla %1 de %2, con la forma %3, parece contener %4. Solo se pueden enmascarar valores.</translation>
    </message>
    <message>
        <source>The ID on line %1 has the pattern %2: a spreadsheet has rounded it, so it may be a listed customer&apos;s.</source>
        <translation>El ID de la línea %1 tiene la forma %2: una hoja de cálculo lo ha redondeado, así que podría ser de un cliente de la lista.</translation>
    </message>
    <message>
        <source>%1 is still being searched for copies of its identifiers. Try again in a moment.</source>
        <translation>Todavía se están buscando copias de los identificadores de %1. Inténtelo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>match replacement</source>
        <translation>sustitución de coincidencias</translation>
    </message>
    <message>
        <source>coordinate grid</source>
        <translation>cuadrícula de coordenadas</translation>
    </message>
    <message>
        <source>empty value</source>
        <translation>valor vacío</translation>
    </message>
    <message>
        <source>None occurs in another column or row, in plain, encoded or hashed form</source>
        <translation>Ninguno aparece en otra columna o fila, ni en claro, ni codificado, ni como hash</translation>
    </message>
    <message>
        <source>Identifiers from the listed customers&apos; rows remain in other rows: %1.</source>
        <translation>Identificadores de las filas de los clientes de la lista permanecen en otras filas: %1.</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 necesita %2</translation>
    </message>
    <message>
        <source>These columns repeat the identifiers of tables that the job does not read, so they would remain. Include those tables, or choose another algorithm:</source>
        <translation>Estas columnas repiten los identificadores de tablas que el trabajo no lee, por lo que permanecerían. Incluya esas tablas o elija otro algoritmo:</translation>
    </message>
</context>
<context>
    <name>mw::ui::AlgorithmDialog</name>
    <message>
        <source>Custom algorithm</source>
        <translation>Algoritmo personalizado</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>custom algorithm</source>
        <translation>algoritmo personalizado</translation>
    </message>
</context>
<context>
    <name>mw::ui::AlgorithmPicker</name>
    <message>
        <source>Search the algorithms</source>
        <translation>Buscar algoritmos</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algoritmos</translation>
    </message>
    <message>
        <source>No algorithm name or description matches the search.</source>
        <translation>Ningún nombre ni descripción de algoritmo coincide con la búsqueda.</translation>
    </message>
</context>
<context>
    <name>mw::ui::AlgorithmTester</name>
    <message>
        <source>One value per line</source>
        <translation>Un valor por línea</translation>
    </message>
    <message>
        <source>Test values</source>
        <translation>Valores de prueba</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Test the algorithm</source>
        <translation>Probar el algoritmo</translation>
    </message>
    <message>
        <source>%1   (non-conforming)</source>
        <translation>%1   (no conforme)</translation>
    </message>
    <message>
        <source>(null)</source>
        <translation>(nulo)</translation>
    </message>
</context>
<context>
    <name>mw::ui::AlgorithmsPage</name>
    <message>
        <source>Not in Delphix</source>
        <translation>No está en Delphix</translation>
    </message>
    <message>
        <source>one-to-one, so keys stay unique</source>
        <translation>uno a uno: las claves siguen siendo únicas</translation>
    </message>
    <message>
        <source>not one-to-one</source>
        <translation>no es uno a uno</translation>
    </message>
    <message>
        <source>at most %1 characters</source>
        <translation>%1 caracteres como máximo</translation>
    </message>
    <message>
        <source>reversible through a vault</source>
        <translation>reversible con una bóveda</translation>
    </message>
    <message>
        <source>framework: %1</source>
        <translation>método: %1</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplicar…</translation>
    </message>
    <message>
        <source>My %1</source>
        <translation>Mi %1</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Search names and descriptions</source>
        <translation>Buscar en nombres y descripciones</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algoritmos</translation>
    </message>
    <message>
        <source>New algorithm…</source>
        <translation>Nuevo algoritmo…</translation>
    </message>
    <message>
        <source>My algorithm</source>
        <translation>Mi algoritmo</translation>
    </message>
    <message>
        <source>%1   (custom)</source>
        <translation>%1   (personalizado)</translation>
    </message>
    <message>
        <source>No algorithm matches</source>
        <translation>Ningún algoritmo coincide</translation>
    </message>
    <message>
        <source>Available in Delphix</source>
        <translation>Disponible en Delphix</translation>
    </message>
    <message>
        <source>uses the customer ID</source>
        <translation>usa el ID del cliente</translation>
    </message>
    <message>
        <source>fallback algorithm: %1</source>
        <translation>algoritmo alternativo: %1</translation>
    </message>
    <message>
        <source>Change the search, or create a custom algorithm.</source>
        <translation>Cambie la búsqueda o cree un algoritmo personalizado.</translation>
    </message>
    <message>
        <source>remove algorithm</source>
        <translation>quitar algoritmo</translation>
    </message>
</context>
<context>
    <name>mw::ui::Banner</name>
    <message>
        <source>Choose the file&apos;s encoding. Files from Excel on Windows are usually Windows-1252.</source>
        <translation>Elija la codificación del archivo. Los de Excel en Windows suelen ser Windows-1252.</translation>
    </message>
    <message>
        <source>Choose the column&apos;s date format.</source>
        <translation>Elija el formato de fecha de la columna.</translation>
    </message>
    <message>
        <source>CM Alpha-Numeric masks letters too.</source>
        <translation>CM Alpha-Numeric también enmascara las letras.</translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation>Compruebe el usuario y la contraseña.</translation>
    </message>
    <message>
        <source>Change the decision on the Review page.</source>
        <translation>Cambie la decisión en la página Revisión.</translation>
    </message>
    <message>
        <source>Export the table again with its IDs as text.</source>
        <translation>Vuelva a exportar la tabla con los ID como texto.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Specify whether the first row is data or the header, or how many lines precede the header.</source>
        <translation>Indique si la primera fila son datos o el encabezado, o cuántas líneas preceden al encabezado.</translation>
    </message>
    <message>
        <source>Specify how many lines precede the header.</source>
        <translation>Indique cuántas líneas preceden al encabezado.</translation>
    </message>
    <message>
        <source>Misaligned cells could leak personal data. Fix the file, check the delimiter, or skip malformed rows.</source>
        <translation>Las celdas desalineadas podrían filtrar datos personales. Corrija el archivo, compruebe el delimitador u omita las filas mal formadas.</translation>
    </message>
    <message>
        <source>Specify that the first row is the header, so that all its fields become columns.</source>
        <translation>Indique que la primera fila es el encabezado, para que todos sus campos sean columnas.</translation>
    </message>
    <message>
        <source>Choose the Customer ID in the column&apos;s panel on the Review page.</source>
        <translation>Elija el ID del cliente en el panel de la columna, en la página Revisión.</translation>
    </message>
    <message>
        <source>Set its fallback algorithm on the Algorithms page.</source>
        <translation>Defina su algoritmo alternativo en la página Algoritmos.</translation>
    </message>
    <message>
        <source>Assign an algorithm to the column on the Review page, or keep it anyway.</source>
        <translation>Asigne un algoritmo a la columna en la página Revisión, o consérvela igualmente.</translation>
    </message>
    <message>
        <source>Run the job again with UTF-8 output.</source>
        <translation>Vuelva a ejecutar el trabajo con salida en UTF-8.</translation>
    </message>
    <message>
        <source>Scan the source again to load its current state.</source>
        <translation>Vuelva a analizar el origen para cargar su estado actual.</translation>
    </message>
    <message>
        <source>Nothing was written. Try again when the server is available.</source>
        <translation>No se escribió nada. Vuelva a intentarlo cuando el servidor esté disponible.</translation>
    </message>
    <message>
        <source>Run the job again, and choose whether to overwrite or reload the existing tables.</source>
        <translation>Vuelva a ejecutar el trabajo y elija si se sobrescriben o se recargan las tablas existentes.</translation>
    </message>
    <message>
        <source>Remove it from the source, or run the job again with the option to continue.</source>
        <translation>Quítelo del origen, o vuelva a ejecutar el trabajo con la opción de continuar.</translation>
    </message>
    <message>
        <source>Resolve this on the Customers page.</source>
        <translation>Resuélvalo en la página Clientes.</translation>
    </message>
    <message>
        <source>Check the list and the ID column on the Customers page. If this is expected, run the job again with the option to continue.</source>
        <translation>Compruebe la lista y la columna de ID en la página Clientes. Si es lo esperado, vuelva a ejecutar el trabajo con la opción de continuar.</translation>
    </message>
    <message>
        <source>Choose another ID column on the Customers page, or run the job again with the option to continue.</source>
        <translation>Elija otra columna de ID en la página Clientes, o vuelva a ejecutar el trabajo con la opción de continuar.</translation>
    </message>
    <message>
        <source>Keep the column, or mask it with Hash, a token or Null Secure Lookup.</source>
        <translation>Conserve la columna, o enmascárela con Hash, un token o Null Secure Lookup.</translation>
    </message>
    <message>
        <source>Use Null Secure Lookup to empty the column in the listed customers&apos; rows.</source>
        <translation>Use Null Secure Lookup para vaciar la columna en las filas de los clientes de la lista.</translation>
    </message>
    <message>
        <source>Fix the quotes in the file.</source>
        <translation>Corrija las comillas del archivo.</translation>
    </message>
    <message>
        <source>Check the columns, or run the job again with the option to copy such values unchanged.</source>
        <translation>Compruebe las columnas, o vuelva a ejecutar el trabajo con la opción de copiar esos valores sin cambios.</translation>
    </message>
    <message>
        <source>The token was stored in a different vault, or has been modified.</source>
        <translation>El token se guardó en otra bóveda o se ha modificado.</translation>
    </message>
</context>
<context>
    <name>mw::ui::ColumnInspector</name>
    <message>
        <source>Select a column to see its classification and evidence.</source>
        <translation>Seleccione una columna para ver su clasificación y sus indicios.</translation>
    </message>
    <message>
        <source>Not scanned</source>
        <translation>Sin analizar</translation>
    </message>
    <message>
        <source>Detection is off for this table, so the column may contain personal data.</source>
        <translation>La detección está desactivada en esta tabla, así que la columna puede contener datos personales.</translation>
    </message>
    <message>
        <source>Neither its name nor its values suggest personal data.</source>
        <translation>Ni su nombre ni sus valores sugieren datos personales.</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>Etiquetas: %1</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>conservar</translation>
    </message>
    <message>
        <source>Copied unchanged. The job stops if it finds an identifier in this column, such as an e-mail address or a card number.</source>
        <translation>Se copia sin cambios. El trabajo se detiene si encuentra un identificador en esta columna, como una dirección de correo o un número de tarjeta.</translation>
    </message>
    <message>
        <source>keep anyway</source>
        <translation>conservar igualmente</translation>
    </message>
    <message>
        <source>Copied unchanged, including the personal data that was found in it.</source>
        <translation>Se copia sin cambios, incluidos los datos personales que se encontraron en ella.</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Sin decidir</translation>
    </message>
    <message>
        <source>Inherited from %1: %2</source>
        <translation>Heredado de %1: %2</translation>
    </message>
    <message>
        <source>Decided: %1</source>
        <translation>Decisión: %1</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>Sugerencia: %1</translation>
    </message>
    <message>
        <source>The column&apos;s type or classification has changed since it was decided. Review it again.</source>
        <translation>El tipo o la clasificación de la columna ha cambiado desde que se decidió. Vuelva a revisarla.</translation>
    </message>
    <message>
        <source>Personal data was found in this column after it was kept. Accept the suggestion, or choose Keep again to copy it unmasked.</source>
        <translation>Se encontraron datos personales en esta columna después de conservarla. Acepte la sugerencia, o vuelva a elegir Conservar para copiarla sin enmascarar.</translation>
    </message>
    <message>
        <source>%1 of %2 sampled values are non-conforming for this algorithm. Their letters and digits are replaced.</source>
        <translation>%1 de %2 valores de la muestra no son conformes con este algoritmo. Se reemplazan sus letras y dígitos.</translation>
    </message>
    <message>
        <source>%1, %2% confidence</source>
        <translation>%1, confianza del %2%</translation>
    </message>
    <message>
        <source>Not personal, %1% confidence</source>
        <translation>No personal, confianza del %1%</translation>
    </message>
    <message>
        <source>Probably not personal, %1% confidence</source>
        <translation>Probablemente no personal, confianza del %1%</translation>
    </message>
    <message>
        <source>A person&apos;s value gets the same result as in %1.</source>
        <translation>El valor de una persona recibe el mismo resultado que en %1.</translation>
    </message>
    <message>
        <source>The suggestion was revised after you accepted it, so that this column agrees with the others. Accept it again.</source>
        <translation>La sugerencia se revisó después de que la aceptara, para que esta columna concuerde con las demás. Acéptela de nuevo.</translation>
    </message>
</context>
<context>
    <name>mw::ui::ColumnNotes</name>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Decided by %1, %2</source>
        <translation>Decidido por %1, %2</translation>
    </message>
    <message>
        <source>Your classification overrides the scan&apos;s in the tags and in the suggestion.</source>
        <translation>Su clasificación prevalece sobre la del análisis en las etiquetas y en la sugerencia.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>change classification</source>
        <translation>cambiar la clasificación</translation>
    </message>
    <message>
        <source>edit note</source>
        <translation>editar la nota</translation>
    </message>
    <message>
        <source>As detected by the scan</source>
        <translation>Según el análisis</translation>
    </message>
    <message>
        <source>Not personal</source>
        <translation>No personal</translation>
    </message>
</context>
<context>
    <name>mw::ui::ConnectionDialog</name>
    <message>
        <source>Connect to a database</source>
        <translation>Conectar con una base de datos</translation>
    </message>
    <message>
        <source>Write to a database</source>
        <translation>Escribir en una base de datos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>T&amp;est and browse</source>
        <translation>Probar y &amp;explorar</translation>
    </message>
    <message>
        <source>T&amp;est</source>
        <translation>Pro&amp;bar</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Connected to %1. Tables: %2.</source>
        <translation>Conectado a %1. Tablas: %2.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>The query is valid. Rows shown: %1.</source>
        <translation>La consulta es válida. Filas mostradas: %1.</translation>
    </message>
    <message>
        <source>Recent connections</source>
        <translation>Conexiones recientes</translation>
    </message>
    <message>
        <source>The password could not be saved in the keychain, so it will be requested again: %1</source>
        <translation>No se pudo guardar la contraseña en el llavero, así que se volverá a pedir: %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::ConnectionForm</name>
    <message>
        <source>MySQL or MariaDB</source>
        <translation>MySQL o MariaDB</translation>
    </message>
    <message>
        <source>ODBC: SQL Server, Azure SQL, Snowflake…</source>
        <translation>ODBC: SQL Server, Azure SQL, Snowflake…</translation>
    </message>
    <message>
        <source>SQLite file</source>
        <translation>Archivo SQLite</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Host</translation>
    </message>
    <message>
        <source>P&amp;ort</source>
        <translation>&amp;Puerto</translation>
    </message>
    <message>
        <source>&amp;Database</source>
        <translation>Base de &amp;datos</translation>
    </message>
    <message>
        <source>Pa&amp;rameters</source>
        <translation>Pa&amp;rámetros</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Usuario</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>C&amp;ontraseña</translation>
    </message>
    <message>
        <source>Required, except on this machine</source>
        <translation>Obligatorio, salvo en este equipo</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatorio</translation>
    </message>
    <message>
        <source>Required, and verify the server</source>
        <translation>Obligatorio, verificando el servidor</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>T&amp;LS</source>
        <translation>T&amp;LS</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Frase de acceso</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>DSN=name, or Driver={…};Server=…;Database=…</source>
        <translation>DSN=nombre, o Driver={…};Server=…;Database=…</translation>
    </message>
    <message>
        <source>Optional: name=value&amp;name=value</source>
        <translation>Opcional: nombre=valor&amp;nombre=valor</translation>
    </message>
    <message>
        <source>Save in the system keychain</source>
        <translation>Guardar en el llavero del sistema</translation>
    </message>
    <message>
        <source>Engi&amp;ne</source>
        <translation>&amp;Motor</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Otherwise the password is requested each time. It is never stored in the workspace.</source>
        <translation>De lo contrario, la contraseña se pide cada vez. Nunca se guarda en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Preferred, if the server supports it</source>
        <translation>Preferido, si el servidor lo admite</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>Certificado de CA</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Certificado de cliente</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Clave de cliente</translation>
    </message>
</context>
<context>
    <name>mw::ui::CopyField</name>
    <message>
        <source>The copy: a file, a directory or a database</source>
        <translation>La copia: un archivo, un directorio o una base de datos</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Directory…</source>
        <translation>Directorio…</translation>
    </message>
    <message>
        <source>Database…</source>
        <translation>Base de datos…</translation>
    </message>
    <message>
        <source>Choose the copy</source>
        <translation>Elegir la copia</translation>
    </message>
</context>
<context>
    <name>mw::ui::CustomerListPane</name>
    <message>
        <source>Listed IDs</source>
        <translation>ID de la lista</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove duplicates</source>
        <translation>Quitar duplicados</translation>
    </message>
    <message>
        <source>remove duplicates</source>
        <translation>quitar duplicados</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export the list</source>
        <translation>Exportar la lista</translation>
    </message>
    <message>
        <source>Type or paste IDs</source>
        <translation>Escriba o pegue los ID</translation>
    </message>
    <message>
        <source>Double-click an ID to see its first row in the preview.</source>
        <translation>Haga doble clic en un ID para ver su primera fila en la vista previa.</translation>
    </message>
    <message>
        <source>Handling of near-match IDs</source>
        <translation>Tratamiento de los ID con coincidencia aproximada</translation>
    </message>
    <message>
        <source>Near match, such as 00417 for 417: stop the job</source>
        <translation>ID aproximado, como 00417 por 417: detener el trabajo</translation>
    </message>
    <message>
        <source>Near match: same customer, so mask the row</source>
        <translation>ID aproximado: mismo cliente; enmascarar la fila</translation>
    </message>
    <message>
        <source>Near match: different customer, so do not mask</source>
        <translation>ID aproximado: otro cliente; no enmascarar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import IDs</source>
        <translation>Importar ID</translation>
    </message>
    <message>
        <source>change ID matching</source>
        <translation>cambiar la coincidencia de ID</translation>
    </message>
    <message>
        <source>add IDs</source>
        <translation>añadir ID</translation>
    </message>
    <message>
        <source>IDs added: %1, of which new: %2.</source>
        <translation>ID añadidos: %1; nuevos: %2.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>remove IDs</source>
        <translation>quitar ID</translation>
    </message>
    <message>
        <source>The list is empty. Type, paste or import IDs, or search the table for them.</source>
        <translation>La lista está vacía. Escriba, pegue o importe los ID, o búsquelos en la tabla.</translation>
    </message>
    <message>
        <source>Choose the ID column to count rows.</source>
        <translation>Elija la columna de ID para contar las filas.</translation>
    </message>
    <message>
        <source>IDs: %1 listed. Counting their rows…</source>
        <translation>ID: %1 en la lista. Contando sus filas…</translation>
    </message>
    <message>
        <source>IDs: %1 listed, %2 matched, %3 unmatched. Rows: %4.</source>
        <translation>ID: %1 en la lista, %2 con coincidencia, %3 sin ella. Filas: %4.</translation>
    </message>
</context>
<context>
    <name>mw::ui::CustomerModel</name>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Matching rows</source>
        <translation>Filas coincidentes</translation>
    </message>
    <message>
        <source>duplicate of entry %1</source>
        <translation>duplicado de la entrada %1</translation>
    </message>
    <message>
        <source>%1; near matches: %2</source>
        <translation>%1; aproximadas: %2</translation>
    </message>
</context>
<context>
    <name>mw::ui::CustomerPathBar</name>
    <message>
        <source>(choose)</source>
        <translation>(elija)</translation>
    </message>
    <message>
        <source>Path to the customer table</source>
        <translation>Ruta a la tabla de clientes</translation>
    </message>
    <message>
        <source>C&amp;ustomer table</source>
        <translation>Ta&amp;bla de clientes</translation>
    </message>
    <message>
        <source>select customer table</source>
        <translation>seleccionar la tabla de clientes</translation>
    </message>
    <message>
        <source>select customer path</source>
        <translation>seleccionar la ruta de cliente</translation>
    </message>
    <message>
        <source>Path from %1 to the customer table</source>
        <translation>Ruta de %1 a la tabla de clientes</translation>
    </message>
    <message>
        <source>through %1, to %2</source>
        <translation>mediante %1, hacia %2</translation>
    </message>
    <message>
        <source>any of these paths</source>
        <translation>cualquiera de estas rutas</translation>
    </message>
    <message>
        <source>none: no row is masked in PROD</source>
        <translation>ninguna: no se enmascara en PROD</translation>
    </message>
</context>
<context>
    <name>mw::ui::CustomerSearchPane</name>
    <message>
        <source>Rows found</source>
        <translation>Filas encontradas</translation>
    </message>
    <message>
        <source>Add selected</source>
        <translation>Añadir selección</translation>
    </message>
    <message>
        <source>Add all found</source>
        <translation>Añadir todas</translation>
    </message>
    <message>
        <source>Search by name, e-mail address or anything else</source>
        <translation>Buscar por nombre, correo o cualquier otro dato</translation>
    </message>
    <message>
        <source>The column to search</source>
        <translation>La columna en la que buscar</translation>
    </message>
    <message>
        <source>In any column</source>
        <translation>En cualquier columna</translation>
    </message>
    <message>
        <source>Rows that contain all the search words appear here.</source>
        <translation>Aquí aparecen las filas que contienen todas las palabras buscadas.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Choose the ID column first.</source>
        <translation>Elija primero la columna de ID.</translation>
    </message>
    <message>
        <source>Rows found: %1. The first %2 are shown.</source>
        <translation>Filas encontradas: %1. Se muestran las primeras %2.</translation>
    </message>
    <message>
        <source>Rows found: %1.</source>
        <translation>Filas encontradas: %1.</translation>
    </message>
</context>
<context>
    <name>mw::ui::CustomersPage</name>
    <message>
        <source>New…</source>
        <translation>Nueva…</translation>
    </message>
    <message>
        <source>New list</source>
        <translation>Nueva lista</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Rename the list</source>
        <translation>Renombrar la lista</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>&amp;ID column</source>
        <translation>Columna de &amp;ID</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>Switch to PROD</source>
        <translation>Cambiar a PROD</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>&amp;Lista</translation>
    </message>
    <message>
        <source>delete list</source>
        <translation>eliminar lista</translation>
    </message>
    <message>
        <source>select list</source>
        <translation>seleccionar lista</translation>
    </message>
    <message>
        <source>List name:</source>
        <translation>Nombre de la lista:</translation>
    </message>
    <message>
        <source>name list</source>
        <translation>dar nombre a la lista</translation>
    </message>
    <message>
        <source>In PROD only the rows of the customers on this list are masked. The output still contains the personal data of all other customers.</source>
        <translation>En PROD solo se enmascaran las filas de los clientes de esta lista. La salida sigue conteniendo los datos personales de los demás clientes.</translation>
    </message>
    <message>
        <source>In DEV and UAT every row is masked. A customer list is used only in PROD, or for export.</source>
        <translation>En DEV y UAT se enmascaran todas las filas. Una lista de clientes solo se usa en PROD o para exportarla.</translation>
    </message>
</context>
<context>
    <name>mw::ui::DataFactoryDialog</name>
    <message>
        <source>For Azure Data Factory: %1</source>
        <translation>Para Azure Data Factory: %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Measuring row sizes…</source>
        <translation>Midiendo el tamaño de las filas…</translation>
    </message>
</context>
<context>
    <name>mw::ui::DecisionOptions</name>
    <message>
        <source>Date format</source>
        <translation>Formato de fecha</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ciudad</translation>
    </message>
    <message>
        <source>State or region</source>
        <translation>Estado o región</translation>
    </message>
    <message>
        <source>Postcode</source>
        <translation>Código postal</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>País</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>Customer ID</source>
        <translation>ID del cliente</translation>
    </message>
    <message>
        <source>Address part</source>
        <translation>Parte de la dirección</translation>
    </message>
    <message>
        <source>Match gender from</source>
        <translation>Género según</translation>
    </message>
    <message>
        <source>Detect from the values</source>
        <translation>Detectar en los valores</translation>
    </message>
    <message>
        <source>The column that identifies the customer of each row. This setting applies to the whole table.</source>
        <translation>La columna que identifica al cliente de cada fila. Este ajuste se aplica a toda la tabla.</translation>
    </message>
    <message>
        <source>A gender column. The masked name or title matches the masked value of that column.</source>
        <translation>Una columna de género. El nombre o tratamiento enmascarado concuerda con el valor enmascarado de esa columna.</translation>
    </message>
    <message>
        <source>change option</source>
        <translation>cambiar la opción</translation>
    </message>
    <message>
        <source>(the original value)</source>
        <translation>(el valor original)</translation>
    </message>
    <message>
        <source>change date format</source>
        <translation>cambiar el formato de fecha</translation>
    </message>
</context>
<context>
    <name>mw::ui::DesktopNotifier</name>
    <message>
        <source>%1: done</source>
        <translation>%1: terminó</translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation>%1: se detuvo</translation>
    </message>
</context>
<context>
    <name>mw::ui::DestinationField</name>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Database…</source>
        <translation>Base de datos…</translation>
    </message>
    <message>
        <source>Empty and reload existing tables</source>
        <translation>Vaciar y recargar las tablas existentes</translation>
    </message>
    <message>
        <source>Overwrite the existing file</source>
        <translation>Sobrescribir el archivo existente</translation>
    </message>
    <message>
        <source>Overwrite existing tables or files</source>
        <translation>Sobrescribir las tablas o los archivos existentes</translation>
    </message>
</context>
<context>
    <name>mw::ui::EraseDialog</name>
    <message>
        <source>Erase values from a vault</source>
        <translation>Borrar valores de una bóveda</translation>
    </message>
    <message>
        <source>&amp;Vault:</source>
        <translation>&amp;Bóveda:</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>Borrando…</translation>
    </message>
    <message>
        <source>One complete value per line</source>
        <translation>Un valor completo por línea</translation>
    </message>
    <message>
        <source>Erase permanently</source>
        <translation>Borrar definitivamente</translation>
    </message>
    <message>
        <source>This cannot be undone. The tokens of these values can never be restored, even if a later job tokenizes the same values.</source>
        <translation>Esto no se puede deshacer. Los tokens de estos valores no se podrán restaurar nunca, aunque un trabajo posterior tokenice los mismos valores.</translation>
    </message>
    <message>
        <source>V&amp;alues (case-insensitive):</source>
        <translation>&amp;Valores (sin distinguir mayúsculas):</translation>
    </message>
</context>
<context>
    <name>mw::ui::FilterBar</name>
    <message>
        <source>Search the columns</source>
        <translation>Buscar columnas</translation>
    </message>
    <message>
        <source>Clear this filter</source>
        <translation>Quitar este filtro</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>Esta tabla</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Todas las tablas</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>Todos los orígenes</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Todas %1</translation>
    </message>
    <message>
        <source>Personal %1</source>
        <translation>Personales %1</translation>
    </message>
    <message>
        <source>Undecided %1</source>
        <translation>Sin decidir %1</translation>
    </message>
    <message>
        <source>Review scope</source>
        <translation>Ámbito de la revisión</translation>
    </message>
</context>
<context>
    <name>mw::ui::FindingsPane</name>
    <message>
        <source>The cell with its findings</source>
        <translation>La celda con sus hallazgos</translation>
    </message>
    <message>
        <source>The cell, masked</source>
        <translation>La celda enmascarada</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Umbral</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, fila %2</translation>
    </message>
    <message>
        <source>%1, row %2, if its suggestion is accepted</source>
        <translation>%1, fila %2, si se acepta su sugerencia</translation>
    </message>
    <message>
        <source>The minimum score of a finding in this column. A lower threshold finds more, with more false positives.</source>
        <translation>La puntuación mínima de un hallazgo en esta columna. Un umbral más bajo detecta más, con más falsos positivos.</translation>
    </message>
    <message>
        <source>change threshold</source>
        <translation>cambiar el umbral</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1 (provisional)</translation>
    </message>
</context>
<context>
    <name>mw::ui::ForeignKeysDialog</name>
    <message>
        <source>Add foreign key</source>
        <translation>Añadir clave foránea</translation>
    </message>
    <message>
        <source>Add to selected key</source>
        <translation>Añadir a la seleccionada</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Foreign keys: %1</source>
        <translation>Claves foráneas: %1</translation>
    </message>
    <message>
        <source>Foreign keys</source>
        <translation>Claves foráneas</translation>
    </message>
    <message>
        <source>Adds the column pair to a composite foreign key.</source>
        <translation>Añade el par de columnas a una clave foránea compuesta.</translation>
    </message>
    <message>
        <source>Referencing column</source>
        <translation>Columna que referencia</translation>
    </message>
    <message>
        <source>Referenced key</source>
        <translation>Clave referenciada</translation>
    </message>
    <message>
        <source>A foreign key is masked like the key that it references, so joins keep working. In PROD, foreign keys determine which rows belong to a customer.</source>
        <translation>Una clave foránea se enmascara como la clave a la que hace referencia, así que las combinaciones siguen funcionando. En PROD, las claves foráneas determinan qué filas pertenecen a un cliente.</translation>
    </message>
    <message>
        <source>change foreign keys</source>
        <translation>cambiar las claves foráneas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>%1 (declared in the database)</source>
        <translation>%1 (declarada en la base de datos)</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>%1 (inferred from names and values)</source>
        <translation>%1 (deducida de los nombres y los valores)</translation>
    </message>
    <message>
        <source>%1 (inferred, not used)</source>
        <translation>%1 (deducida, sin usar)</translation>
    </message>
</context>
<context>
    <name>mw::ui::ImportDialog</name>
    <message>
        <source>Use for all files of this source</source>
        <translation>Usar en todos los archivos de este origen</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Primeras filas</translation>
    </message>
    <message>
        <source>Import options: %1</source>
        <translation>Opciones de importación: %1</translation>
    </message>
    <message>
        <source>Windows-1252 (Western)</source>
        <translation>Windows-1252 (occidental)</translation>
    </message>
    <message>
        <source>ISO-8859-15 (Western)</source>
        <translation>ISO-8859-15 (occidental)</translation>
    </message>
    <message>
        <source>Windows-1250 (Central European)</source>
        <translation>Windows-1250 (centroeuropea)</translation>
    </message>
    <message>
        <source>Windows-1251 (Cyrillic)</source>
        <translation>Windows-1251 (cirílica)</translation>
    </message>
    <message>
        <source>Mac Roman</source>
        <translation>Mac Roman</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>C&amp;odificación</translation>
    </message>
    <message>
        <source>&amp;First row</source>
        <translation>Primera &amp;fila</translation>
    </message>
    <message>
        <source>Skip malformed rows</source>
        <translation>Omitir las filas mal formadas</translation>
    </message>
    <message>
        <source>UTF-8, or from the byte-order mark</source>
        <translation>UTF-8, o según la marca de orden de bytes</translation>
    </message>
    <message>
        <source>Header, unless it looks like data</source>
        <translation>Encabezado, salvo que parezca datos</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Data (no header)</source>
        <translation>Datos (sin encabezado)</translation>
    </message>
    <message>
        <source>&amp;Delimiter</source>
        <translation>&amp;Delimitador</translation>
    </message>
    <message>
        <source>Lines to &amp;skip</source>
        <translation>&amp;Líneas que omitir</translation>
    </message>
</context>
<context>
    <name>mw::ui::ImportExportActions</name>
    <message>
        <source>This covers only the table %1. To cover another table, select it first.</source>
        <translation>Esto solo abarca la tabla %1. Para abarcar otra tabla, selecciónela primero.</translation>
    </message>
    <message>
        <source>This covers only the source %1. To cover another source, select it first.</source>
        <translation>Esto solo abarca el origen %1. Para abarcar otro origen, selecciónelo primero.</translation>
    </message>
    <message>
        <source>Import an assignment or a plan</source>
        <translation>Importar una asignación o un plan</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Portapapeles</translation>
    </message>
    <message>
        <source>Declare as external algorithms</source>
        <translation>Declarar como algoritmos externos</translation>
    </message>
    <message>
        <source>%1: imported. Decisions changed: %2.</source>
        <translation>%1: se importó. Decisiones cambiadas: %2.</translation>
    </message>
    <message>
        <source>import</source>
        <translation>importación</translation>
    </message>
    <message>
        <source>The table was not scanned, so its other columns may also contain personal data.</source>
        <translation>La tabla no se analizó, así que sus demás columnas también pueden contener datos personales.</translation>
    </message>
    <message>
        <source>It omits personal columns that are still undecided: %1.</source>
        <translation>Omite columnas personales que siguen sin decidir: %1.</translation>
    </message>
    <message>
        <source>The assignment is on the clipboard.</source>
        <translation>La asignación está en el portapapeles.</translation>
    </message>
    <message>
        <source>Its Field-Date-Format is %1.</source>
        <translation>Su Field-Date-Format es %1.</translation>
    </message>
    <message>
        <source>Copy the date formats</source>
        <translation>Copiar los formatos de fecha</translation>
    </message>
    <message>
        <source>The date formats are on the clipboard.</source>
        <translation>Los formatos de fecha están en el portapapeles.</translation>
    </message>
    <message>
        <source>Export the assignment</source>
        <translation>Exportar la asignación</translation>
    </message>
    <message>
        <source>Not exported, because they are excluded or not scanned yet: %1.</source>
        <translation>No se exportaron, porque están excluidas o aún no se han analizado: %1.</translation>
    </message>
    <message>
        <source>Export the assignment of each table to a directory</source>
        <translation>Exportar la asignación de cada tabla a un directorio</translation>
    </message>
    <message>
        <source>Assignments saved in %1, one for each table: %2.</source>
        <translation>Asignaciones guardadas en %1, una por tabla: %2.</translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation>No se exportó nada: %1</translation>
    </message>
    <message>
        <source>Overwrite existing files</source>
        <translation>Sobrescribir los archivos existentes</translation>
    </message>
    <message>
        <source>Export the plan</source>
        <translation>Exportar el plan</translation>
    </message>
    <message>
        <source>A job will fail because these columns are undecided: %1.</source>
        <translation>Un trabajo fallará porque estas columnas están sin decidir: %1.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Export the data catalog</source>
        <translation>Exportar el catálogo de datos</translation>
    </message>
    <message>
        <source>CSV or JSON (*.csv *.json);;All files (*)</source>
        <translation>CSV o JSON (*.csv *.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Export the review report</source>
        <translation>Exportar el informe de la revisión</translation>
    </message>
    <message>
        <source>Saved %1, and its Field-Date-Format as %2.</source>
        <translation>Se guardó %1, y su Field-Date-Format como %2.</translation>
    </message>
    <message>
        <source>The search for copies has not finished, so other columns may also need an algorithm.</source>
        <translation>La búsqueda de copias no ha terminado, por lo que otras columnas también pueden necesitar un algoritmo.</translation>
    </message>
</context>
<context>
    <name>mw::ui::IndexStore</name>
    <message>
        <source>The source&apos;s identifiers cannot be indexed, so a job&apos;s values may differ from these. %1</source>
        <translation>No se pueden indexar los identificadores del origen, por lo que los valores de un trabajo pueden diferir de estos. %1</translation>
    </message>
    <message>
        <source>Indexing the source&apos;s identifiers… Until then, values that depend on other rows are provisional.</source>
        <translation>Indexando los identificadores del origen… Hasta entonces, los valores que dependen de otras filas son provisionales.</translation>
    </message>
</context>
<context>
    <name>mw::ui::JobArtifacts</name>
    <message>
        <source>No browser could be started. The report is in %1.</source>
        <translation>No se pudo iniciar un navegador. El informe está en %1.</translation>
    </message>
    <message>
        <source>Save the job&apos;s report</source>
        <translation>Guardar el informe del trabajo</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>The command line is on the clipboard.</source>
        <translation>El comando está en el portapapeles.</translation>
    </message>
    <message>
        <source>The job&apos;s customer list no longer exists: add --customers FILE.</source>
        <translation>La lista de clientes del trabajo ya no existe: añada --customers FILE.</translation>
    </message>
    <message>
        <source>The command refers to a copy of the current customer list.</source>
        <translation>El comando usa una copia de la lista de clientes actual.</translation>
    </message>
    <message>
        <source>The command contains no password: set MASKWRIGHT_SOURCE_PASSWORD or MASKWRIGHT_DESTINATION_PASSWORD.</source>
        <translation>El comando no contiene ninguna contraseña: defina MASKWRIGHT_SOURCE_PASSWORD o MASKWRIGHT_DESTINATION_PASSWORD.</translation>
    </message>
    <message>
        <source>The job used a different key, with the fingerprint %1: specify it with --key-file.</source>
        <translation>El trabajo usó otra clave, con la huella %1: indíquela con --key-file.</translation>
    </message>
</context>
<context>
    <name>mw::ui::JobProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 (%2 queued)</source>
        <translation>%1 (%2 en cola)</translation>
    </message>
</context>
<context>
    <name>mw::ui::JobResultBanners</name>
    <message>
        <source>Show the directory</source>
        <translation>Mostrar directorio</translation>
    </message>
    <message>
        <source>%1 was cancelled. No partial output remains.</source>
        <translation>%1: se canceló. No queda ninguna salida parcial.</translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation>%1: se detuvo</translation>
    </message>
    <message>
        <source>Verify the copy</source>
        <translation>Verificar la copia</translation>
    </message>
    <message>
        <source>That job&apos;s source is no longer in the workspace.</source>
        <translation>El origen de ese trabajo ya no está en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Edit the allow list…</source>
        <translation>Editar la lista de permitidos…</translation>
    </message>
    <message>
        <source>Review the column</source>
        <translation>Revisar la columna</translation>
    </message>
    <message>
        <source>Scan again and review</source>
        <translation>Volver a analizar y revisar</translation>
    </message>
</context>
<context>
    <name>mw::ui::JobsPage</name>
    <message>
        <source>No job has run from this workspace yet.</source>
        <translation>Aún no se ha ejecutado ningún trabajo desde este espacio de trabajo.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Trabajos</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ Terminado</translation>
    </message>
    <message>
        <source>⚠ Failed</source>
        <translation>⚠ Fallido</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>⚠ Interrupted</source>
        <translation>⚠ Interrumpido</translation>
    </message>
    <message>
        <source>Key fingerprint %1.</source>
        <translation>Huella de la clave: %1.</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>Repetir…</translation>
    </message>
    <message>
        <source>Show the report</source>
        <translation>Ver el informe</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Guardar el informe…</translation>
    </message>
    <message>
        <source>Copy as a command</source>
        <translation>Copiar como comando</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Running, %1%</source>
        <translation>En curso, %1%</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Run ID %1.</source>
        <translation>ID de ejecución %1.</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Vigilando</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Job details</source>
        <translation>Detalles del trabajo</translation>
    </message>
    <message>
        <source>Watch a directory…</source>
        <translation>Vigilar directorio…</translation>
    </message>
    <message>
        <source>Show the directory</source>
        <translation>Mostrar directorio</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Each file that the watch has processed is listed as a separate job.</source>
        <translation>Cada archivo que ha procesado la vigilancia aparece como un trabajo aparte.</translation>
    </message>
    <message>
        <source>The application exited before the job finished.</source>
        <translation>La aplicación se cerró antes de que terminara el trabajo.</translation>
    </message>
    <message>
        <source>The job has not finished yet.</source>
        <translation>El trabajo aún no ha terminado.</translation>
    </message>
</context>
<context>
    <name>mw::ui::KeyDialog</name>
    <message>
        <source>Import a key</source>
        <translation>Importar una clave</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Copia de seguridad…</translation>
    </message>
    <message>
        <source>Secret key</source>
        <translation>Clave secreta</translation>
    </message>
    <message>
        <source>Import a team key…</source>
        <translation>Importar clave de equipo…</translation>
    </message>
    <message>
        <source>Previous keys</source>
        <translation>Claves anteriores</translation>
    </message>
    <message>
        <source>Restore a previous key</source>
        <translation>Restaurar una clave anterior</translation>
    </message>
    <message>
        <source>Copies that are masked with the same key can be joined. If the key is lost, new copies will not match existing ones, and tokens cannot be restored. Anyone who has the key can test guesses against masked data, so never share it with a copy.</source>
        <translation>Las copias enmascaradas con la misma clave se pueden combinar. Si se pierde la clave, las copias nuevas no coincidirán con las existentes y no se podrán restaurar los tokens. Quien tenga la clave puede comprobar conjeturas contra los datos enmascarados, así que nunca la comparta con una copia.</translation>
    </message>
    <message>
        <source>This window uses the key that was specified with --key-file.</source>
        <translation>Esta ventana usa la clave indicada con --key-file.</translation>
    </message>
    <message>
        <source>Back up the key</source>
        <translation>Hacer una copia de seguridad de la clave</translation>
    </message>
    <message>
        <source>Saved %1. Protect it like a password.</source>
        <translation>Se guardó %1. Protéjalo como una contraseña.</translation>
    </message>
    <message>
        <source>That key is already in use.</source>
        <translation>Esa clave ya está en uso.</translation>
    </message>
    <message>
        <source>That key has the fingerprint %1. If you use it, the window and maskwright-cli will produce different masked values. Your current key is kept, so you can restore it.</source>
        <translation>Esa clave tiene la huella %1. Si la usa, la ventana y maskwright-cli producirán otros valores enmascarados. Su clave actual se conserva, así que podrá restaurarla.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>The key is now in use.</source>
        <translation>La clave ya está activa.</translation>
    </message>
</context>
<context>
    <name>mw::ui::Logins</name>
    <message>
        <source>The password for %1 could not be deleted from the keychain: %2. It is no longer used, and the deletion is retried at the next start.</source>
        <translation>No se pudo eliminar del llavero la contraseña de %1: %2. Ya no se usa, y la eliminación se reintentará en el próximo inicio.</translation>
    </message>
</context>
<context>
    <name>mw::ui::MainWindow</name>
    <message>
        <source>Close Maskwright?</source>
        <translation>¿Cerrar Maskwright?</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar igualmente</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Seguir trabajando</translation>
    </message>
    <message>
        <source>That workspace is already open in this window.</source>
        <translation>Ese espacio de trabajo ya está abierto en esta ventana.</translation>
    </message>
    <message>
        <source>A job is still running. Closing the window cancels it.</source>
        <translation>Aún hay un trabajo en curso. Al cerrar la ventana se cancela.</translation>
    </message>
    <message>
        <source>A directory is being watched. Closing the window stops the watch.</source>
        <translation>Se está vigilando un directorio. Al cerrar la ventana se detiene la vigilancia.</translation>
    </message>
    <message>
        <source>Your decisions are not saved in a workspace. Closing the window discards them.</source>
        <translation>Sus decisiones no están guardadas en un espacio de trabajo. Al cerrar la ventana se pierden.</translation>
    </message>
    <message>
        <source>Edit the allow list…</source>
        <translation>Editar la lista de permitidos…</translation>
    </message>
</context>
<context>
    <name>mw::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Origen</translation>
    </message>
    <message>
        <source>&amp;Decide</source>
        <translation>&amp;Decidir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Go to the sources</source>
        <translation>Ir a los orígenes</translation>
    </message>
    <message>
        <source>&amp;Key and tokens</source>
        <translation>&amp;Clave y tokens</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>About Maskwright</source>
        <translation>Acerca de Maskwright</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Import an assignment or a plan…</source>
        <translation>Importar una asignación o un plan…</translation>
    </message>
    <message>
        <source>Paste an assignment</source>
        <translation>Pegar una asignación</translation>
    </message>
    <message>
        <source>Copy the assignment</source>
        <translation>Copiar la asignación</translation>
    </message>
    <message>
        <source>Export the assignment…</source>
        <translation>Exportar la asignación…</translation>
    </message>
    <message>
        <source>Export the plan…</source>
        <translation>Exportar el plan…</translation>
    </message>
    <message>
        <source>Export the review report…</source>
        <translation>Exportar el informe de la revisión…</translation>
    </message>
    <message>
        <source>Export the findings in text…</source>
        <translation>Exportar los hallazgos en texto libre…</translation>
    </message>
    <message>
        <source>Restore tokens…</source>
        <translation>Restaurar tokens…</translation>
    </message>
    <message>
        <source>Erase values from a vault…</source>
        <translation>Borrar valores de una bóveda…</translation>
    </message>
    <message>
        <source>Hide original values</source>
        <translation>Ocultar originales</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Finds personal data in files and databases, and writes masked copies.

Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Encuentra datos personales en archivos y bases de datos, y escribe copias enmascaradas.

Software libre bajo la Licencia Pública General de GNU, versión 3, sin garantía.</translation>
    </message>
    <message>
        <source>Export for Azure Data Factory…</source>
        <translation>Exportar para Azure Data Factory…</translation>
    </message>
    <message>
        <source>Export the data catalog…</source>
        <translation>Exportar el catálogo de datos…</translation>
    </message>
    <message>
        <source>Manage the secret key…</source>
        <translation>Administrar la clave secreta…</translation>
    </message>
    <message>
        <source>Hide all source values, for screen sharing (Ctrl+H)</source>
        <translation>Ocultar todos los valores de origen, para compartir la pantalla (Ctrl+H)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Según el sistema</translation>
    </message>
</context>
<context>
    <name>mw::ui::OverviewPage</name>
    <message>
        <source>%1 to %2%</source>
        <translation>Del %1 al %2%</translation>
    </message>
    <message>
        <source>Personal columns by category</source>
        <translation>Columnas personales por categoría</translation>
    </message>
    <message>
        <source>Personal columns by table</source>
        <translation>Columnas personales por tabla</translation>
    </message>
    <message>
        <source>Review progress</source>
        <translation>Progreso de la revisión</translation>
    </message>
    <message>
        <source>Click a bar to review its columns.</source>
        <translation>Haga clic en una barra para revisar sus columnas.</translation>
    </message>
    <message>
        <source>Tables not scanned: %1.</source>
        <translation>Tablas sin analizar: %1.</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>%1 of %2 columns are classified as personal. Still to decide: %3.</source>
        <translation>%1 de %2 columnas están clasificadas como personales. Por decidir: %3.</translation>
    </message>
    <message>
        <source>%1: top %2 of %3</source>
        <translation>%1: %2 principales de %3</translation>
    </message>
    <message>
        <source>Not personal</source>
        <translation>No personal</translation>
    </message>
    <message>
        <source>Columns by probability of being personal, in percent</source>
        <translation>Columnas por probabilidad de ser personales, en porcentaje</translation>
    </message>
</context>
<context>
    <name>mw::ui::PageStack</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Riesgo</translation>
    </message>
    <message>
        <source>Customers</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algoritmos</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Trabajos</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>No se puede leer %1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verificación</translation>
    </message>
</context>
<context>
    <name>mw::ui::ParameterForm</name>
    <message>
        <source>(none)</source>
        <translation>(ninguno)</translation>
    </message>
    <message>
        <source>One per line</source>
        <translation>Uno por línea</translation>
    </message>
</context>
<context>
    <name>mw::ui::PreviewModel</name>
    <message>
        <source>(undecided)</source>
        <translation>(sin decidir)</translation>
    </message>
    <message>
        <source>(kept)</source>
        <translation>(conservada)</translation>
    </message>
</context>
<context>
    <name>mw::ui::ProgressLabel</name>
    <message>
        <source>Not scanned</source>
        <translation>Sin analizar</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>A fecha de %1</translation>
    </message>
    <message>
        <source>Sampled %1 rows, %2</source>
        <translation>Muestra de %1 filas, %2</translation>
    </message>
    <message>
        <source>Scanning: %1 of %2 tables done…</source>
        <translation>Analizando: %1 de %2 tablas…</translation>
    </message>
    <message>
        <source>%1   ·   %2 of %3 decided</source>
        <translation>%1   ·   %2 de %3 decididas</translation>
    </message>
    <message>
        <source>⚠ Tables that cannot be read: %1</source>
        <translation>⚠ Tablas que no se pueden leer: %1</translation>
    </message>
    <message>
        <source>full scan stopped</source>
        <translation>análisis completo detenido</translation>
    </message>
    <message>
        <source>full scan in progress…</source>
        <translation>análisis completo en curso…</translation>
    </message>
    <message>
        <source>fully scanned %1</source>
        <translation>análisis completo de %1</translation>
    </message>
    <message>
        <source>%1 of %2 tables fully scanned</source>
        <translation>%1 de %2 tablas analizadas por completo</translation>
    </message>
    <message>
        <source>Searching for copies…</source>
        <translation>Buscando copias…</translation>
    </message>
    <message>
        <source>The search for copies is next</source>
        <translation>Después se buscarán copias</translation>
    </message>
</context>
<context>
    <name>mw::ui::ReportView</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Columns with original values</source>
        <translation>Columnas con valores originales</translation>
    </message>
    <message>
        <source>Forms searched for: %1</source>
        <translation>Formas buscadas: %1</translation>
    </message>
    <message>
        <source>Cells checked</source>
        <translation>Celdas comprobadas</translation>
    </message>
    <message>
        <source>Tables read in full: %1</source>
        <translation>Tablas leídas por completo: %1</translation>
    </message>
    <message>
        <source>Personal columns masked</source>
        <translation>Columnas enmascaradas</translation>
    </message>
    <message>
        <source>Compared with their originals</source>
        <translation>Comparadas con sus originales</translation>
    </message>
    <message>
        <source>Foreign keys intact</source>
        <translation>Claves foráneas intactas</translation>
    </message>
    <message>
        <source>The source has none</source>
        <translation>El origen no tiene ninguna</translation>
    </message>
    <message>
        <source>Declared and inferred</source>
        <translation>Declaradas y deducidas</translation>
    </message>
    <message>
        <source>Review the column</source>
        <translation>Revisar la columna</translation>
    </message>
    <message>
        <source>%1 is no longer in the source.</source>
        <translation>%1 ya no está en el origen.</translation>
    </message>
    <message>
        <source>Show more (%1)</source>
        <translation>Mostrar más (%1)</translation>
    </message>
    <message>
        <source>Not covered by this check</source>
        <translation>Fuera del alcance de esta comprobación</translation>
    </message>
</context>
<context>
    <name>mw::ui::ReviewActions</name>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>aceptar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>conservar</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>accept all</source>
        <translation>aceptar todo</translation>
    </message>
    <message>
        <source>Keep the whole table</source>
        <translation>Conservar toda la tabla</translation>
    </message>
    <message>
        <source>Next undecided</source>
        <translation>Siguiente sin decidir</translation>
    </message>
    <message>
        <source>Accept the suggestion (A)</source>
        <translation>Aceptar la sugerencia (A)</translation>
    </message>
    <message>
        <source>Choose an algorithm (C)</source>
        <translation>Elegir un algoritmo (C)</translation>
    </message>
    <message>
        <source>Mask the listed columns that are at least 90% likely to be personal, and keep those that are at most 10% (S)</source>
        <translation>Enmascarar las columnas de la lista con al menos un 90% de probabilidad de ser personales y conservar las de un 10% como máximo (S)</translation>
    </message>
    <message>
        <source>Accept the suggestion for every listed column that is undecided (Shift+A)</source>
        <translation>Aceptar la sugerencia de cada columna de la lista que esté sin decidir (Mayús+A)</translation>
    </message>
    <message>
        <source>Accept all (%1)</source>
        <translation>Aceptar todas (%1)</translation>
    </message>
    <message>
        <source>Apply to similar columns</source>
        <translation>Aplicar a las columnas similares</translation>
    </message>
    <message>
        <source>Copy the column unchanged (K)</source>
        <translation>Copiar la columna sin cambios (K)</translation>
    </message>
    <message>
        <source>An algorithm is applied to the columns with the same classification. Keep is applied only to those that also have the same name.</source>
        <translation>Un algoritmo se aplica a las columnas con la misma clasificación. Conservar solo se aplica a las que además tienen el mismo nombre.</translation>
    </message>
    <message>
        <source>change algorithm</source>
        <translation>cambiar el algoritmo</translation>
    </message>
    <message>
        <source>accept high-confidence</source>
        <translation>aceptar alta confianza</translation>
    </message>
    <message>
        <source>Decide a column first. Its decision can then be applied to similar columns.</source>
        <translation>Decida primero una columna. Después podrá aplicar su decisión a las columnas similares.</translation>
    </message>
    <message>
        <source>No remaining column is similar to %1.</source>
        <translation>No queda ninguna columna similar a %1.</translation>
    </message>
    <message>
        <source>apply to similar columns</source>
        <translation>aplicar a las columnas similares</translation>
    </message>
    <message>
        <source>Applied %1 to columns similar to %2: %3.</source>
        <translation>Se aplicó %1 a las columnas similares a %2: %3.</translation>
    </message>
    <message>
        <source>keep table</source>
        <translation>conservar la tabla</translation>
    </message>
    <message>
        <source>Kept although classified as personal: %1.</source>
        <translation>Se conservan aunque están clasificadas como personales: %1.</translation>
    </message>
    <message>
        <source>include table</source>
        <translation>incluir la tabla</translation>
    </message>
    <message>
        <source>exclude table</source>
        <translation>excluir la tabla</translation>
    </message>
    <message>
        <source>Include the table</source>
        <translation>Incluir la tabla</translation>
    </message>
    <message>
        <source>Exclude the table</source>
        <translation>Excluir la tabla</translation>
    </message>
    <message>
        <source>Accept high-confidence (%1)</source>
        <translation>Aceptar alta confianza (%1)</translation>
    </message>
</context>
<context>
    <name>mw::ui::ReviewList</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
</context>
<context>
    <name>mw::ui::ReviewModel</name>
    <message>
        <source>%1 (new)</source>
        <translation>%1 (nueva)</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (cambiada)</translation>
    </message>
    <message>
        <source>Keep anyway</source>
        <translation>Conservar igualmente</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>sin decidir</translation>
    </message>
    <message>
        <source>⚠ %1, not in Delphix</source>
        <translation>⚠ %1, no está en Delphix</translation>
    </message>
    <message>
        <source>(no values in the sample)</source>
        <translation>(sin valores en la muestra)</translation>
    </message>
    <message>
        <source>(dropped)</source>
        <translation>(eliminada)</translation>
    </message>
    <message>
        <source>(null)</source>
        <translation>(nulo)</translation>
    </message>
    <message>
        <source>not scanned</source>
        <translation>sin analizar</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Before → After</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>excluida</translation>
    </message>
    <message>
        <source>%1, inherited</source>
        <translation>%1, heredado</translation>
    </message>
    <message>
        <source>not personal</source>
        <translation>no personal</translation>
    </message>
    <message>
        <source>The number of sampled values that do not match the algorithm&apos;s input format. Their letters and digits are replaced.</source>
        <translation>El número de valores de la muestra que no tienen el formato de entrada del algoritmo. Se reemplazan sus letras y dígitos.</translation>
    </message>
    <message>
        <source>A suggestion that you have not accepted yet</source>
        <translation>Una sugerencia que aún no ha aceptado</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>Non-conforming</source>
        <translation>No conformes</translation>
    </message>
</context>
<context>
    <name>mw::ui::ReviewPage</name>
    <message>
        <source>Search the columns</source>
        <translation>Buscar columnas</translation>
    </message>
    <message>
        <source>Every column is decided.</source>
        <translation>Todas las columnas están decididas.</translation>
    </message>
    <message>
        <source>No column matches. Esc clears the filters.</source>
        <translation>Ninguna columna coincide. Esc quita los filtros.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>This table, or all tables</source>
        <translation>Esta tabla, o todas</translation>
    </message>
    <message>
        <source>Only personal columns, or all</source>
        <translation>Solo las columnas personales, o todas</translation>
    </message>
    <message>
        <source>Only undecided columns, or all</source>
        <translation>Solo las columnas sin decidir, o todas</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Quitar los filtros</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>A accept  ·  K keep  ·  C change  ·  L similar  ·  N next</source>
        <translation>A aceptar  ·  K conservar  ·  C cambiar  ·  L similares  ·  N siguiente</translation>
    </message>
    <message>
        <source>Source order</source>
        <translation>Orden del origen</translation>
    </message>
</context>
<context>
    <name>mw::ui::RiskPage</name>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1 (%2%)</translation>
    </message>
    <message>
        <source>Before masking</source>
        <translation>Antes de enmascarar</translation>
    </message>
    <message>
        <source>After masking</source>
        <translation>Después de enmascarar</translation>
    </message>
    <message>
        <source>Quasi-identifiers</source>
        <translation>Cuasiidentificadores</translation>
    </message>
    <message>
        <source>Risk before and after masking</source>
        <translation>Riesgo antes y después de enmascarar</translation>
    </message>
    <message>
        <source>Smallest group (k)</source>
        <translation>Grupo más pequeño (k)</translation>
    </message>
    <message>
        <source>Unique rows</source>
        <translation>Filas únicas</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Share of the rows, by the size of their group</source>
        <translation>Proporción de filas, según el tamaño de su grupo</translation>
    </message>
    <message>
        <source>Group sizes</source>
        <translation>Tamaño de los grupos</translation>
    </message>
    <message>
        <source>The risk is measured once the table has been read, and the key loaded.</source>
        <translation>El riesgo se mide cuando se ha leído la tabla y se ha cargado la clave.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>se conserva</translation>
    </message>
    <message>
        <source>Reading every row… %1</source>
        <translation>Leyendo todas las filas… %1</translation>
    </message>
    <message>
        <source>The risk cannot be measured.</source>
        <translation>No se puede medir el riesgo.</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>La tabla no tiene filas.</translation>
    </message>
    <message>
        <source>After masking, each row of %1 is in a group of at least %2.</source>
        <translation>Tras enmascarar, cada fila de %1 está en un grupo de al menos %2.</translation>
    </message>
    <message>
        <source>Reset to suggested</source>
        <translation>Restablecer los sugeridos</translation>
    </message>
    <message>
        <source>select quasi-identifiers</source>
        <translation>seleccionar cuasiidentificadores</translation>
    </message>
    <message>
        <source>Select the columns that an outsider could know about a person, such as birth date, postcode or gender.</source>
        <translation>Seleccione las columnas que un tercero podría conocer de una persona, como la fecha de nacimiento, el código postal o el género.</translation>
    </message>
    <message>
        <source>Rows with equal values in every selected column form a group. A unique row is the easiest to re-identify. One-to-one masking changes the values but preserves the groups. Generalization merges them: try mw:Year Only, mw:Band or mw:Keep Prefix. Undecided columns are measured with their suggestions.</source>
        <translation>Las filas con valores iguales en todas las columnas seleccionadas forman un grupo. Una fila única es la más fácil de reidentificar. El enmascaramiento uno a uno cambia los valores, pero conserva los grupos. La generalización los fusiona: pruebe mw:Year Only, mw:Band o mw:Keep Prefix. Las columnas sin decidir se miden con sus sugerencias.</translation>
    </message>
    <message>
        <source>No column of %1 is selected as a quasi-identifier.</source>
        <translation>Ninguna columna de %1 está seleccionada como cuasiidentificador.</translation>
    </message>
    <message>
        <source>Unique rows of %3 after masking: %1 of %2.</source>
        <translation>Filas únicas de %3 tras enmascarar: %1 de %2.</translation>
    </message>
    <message>
        <source>Indexing the source&apos;s identifiers…</source>
        <translation>Indexando los identificadores del origen…</translation>
    </message>
</context>
<context>
    <name>mw::ui::RulesDialog</name>
    <message>
        <source>Allow &amp;list</source>
        <translation>&amp;Lista de permitidos</translation>
    </message>
    <message>
        <source>Apply and scan again</source>
        <translation>Aplicar y volver a analizar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>RE2, such as: EMP-\d{6}</source>
        <translation>RE2, por ejemplo: EMP-\d{6}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Allow list</source>
        <translation>Lista de permitidos</translation>
    </message>
    <message>
        <source>✓ It matches.</source>
        <translation>✓ Coincide.</translation>
    </message>
    <message>
        <source>✕ It does not match.</source>
        <translation>✕ No coincide.</translation>
    </message>
    <message>
        <source>One per line, such as: staff number</source>
        <translation>Una por línea, como: número de empleado</translation>
    </message>
    <message>
        <source>One per line. Case and accents are ignored.</source>
        <translation>Uno por línea. No se distinguen mayúsculas ni acentos.</translation>
    </message>
    <message>
        <source>Custom classifiers and allow list</source>
        <translation>Clasificadores personalizados y lista de permitidos</translation>
    </message>
    <message>
        <source>Custom &amp;classifiers</source>
        <translation>Clasificadores &amp;personalizados</translation>
    </message>
    <message>
        <source>Custom classifiers</source>
        <translation>Clasificadores personalizados</translation>
    </message>
    <message>
        <source>New classifier</source>
        <translation>Nuevo clasificador</translation>
    </message>
    <message>
        <source>Scramble letters and digits</source>
        <translation>Sustituir letras y dígitos</translation>
    </message>
    <message>
        <source>Header words</source>
        <translation>Palabras del encabezado</translation>
    </message>
    <message>
        <source>Value pattern</source>
        <translation>Patrón de los valores</translation>
    </message>
    <message>
        <source>Value list</source>
        <translation>Lista de valores</translation>
    </message>
    <message>
        <source>Suggested algorithm</source>
        <translation>Algoritmo sugerido</translation>
    </message>
    <message>
        <source>Test value</source>
        <translation>Valor de prueba</translation>
    </message>
    <message>
        <source>Values that are not personal, one per line, such as your organization&apos;s address. An entry that starts with @ allows a whole domain. These values produce no finding and never stop a job. The list is stored in the plan.</source>
        <translation>Valores que no son personales, uno por línea, como la dirección de su organización. Una entrada que empieza por @ permite un dominio entero. Estos valores no generan hallazgos ni detienen un trabajo. La lista se guarda en el plan.</translation>
    </message>
    <message>
        <source>Add a classifier for personal data that is specific to your organization, such as a staff number.</source>
        <translation>Añada un clasificador para datos personales propios de su organización, como un número de empleado.</translation>
    </message>
</context>
<context>
    <name>mw::ui::RunAction</name>
    <message>
        <source>Key fingerprint %1. The same key always gives the same values.</source>
        <translation>Huella de la clave: %1. La misma clave da siempre los mismos valores.</translation>
    </message>
    <message>
        <source>Run masking…</source>
        <translation>Enmascarar…</translation>
    </message>
    <message>
        <source>Accept their suggestions</source>
        <translation>Aceptar sus sugerencias</translation>
    </message>
    <message>
        <source>accept all</source>
        <translation>aceptar todo</translation>
    </message>
    <message>
        <source>Masking %1</source>
        <translation>Enmascaramiento de %1</translation>
    </message>
    <message>
        <source>Masking %1 tables</source>
        <translation>Enmascaramiento de %1 tablas</translation>
    </message>
    <message>
        <source>%1 in PROD</source>
        <translation>%1 en PROD</translation>
    </message>
    <message>
        <source>Columns to mask: %1. To keep: %2.</source>
        <translation>Columnas que se enmascaran: %1. Que se conservan: %2.</translation>
    </message>
    <message>
        <source>⚠ Not scanned: %1.</source>
        <translation>⚠ Sin analizar: %1.</translation>
    </message>
    <message>
        <source>That job&apos;s source is no longer in the workspace.</source>
        <translation>El origen de ese trabajo ya no está en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>Continue if the customer list matches no row</source>
        <translation>Continuar si la lista de clientes no coincide con ninguna fila</translation>
    </message>
    <message>
        <source>Continue if the ID column contains personal data</source>
        <translation>Continuar si la columna de ID contiene datos personales</translation>
    </message>
    <message>
        <source>Continue if the tables&apos; ID columns have different names</source>
        <translation>Continuar si las columnas de ID de las tablas tienen nombres distintos</translation>
    </message>
    <message>
        <source>⚠ Key fingerprint %1, but this workspace&apos;s last job used %2. The two copies cannot be joined.</source>
        <translation>⚠ Huella de la clave: %1, pero el último trabajo de este espacio de trabajo usó %2. Las dos copias no se podrán combinar.</translation>
    </message>
    <message>
        <source>The job&apos;s options will appear after its source has been read again.</source>
        <translation>Las opciones del trabajo aparecerán cuando se haya vuelto a leer su origen.</translation>
    </message>
    <message>
        <source>Columns without a usable suggestion, because they need a scan or a date format: %1.</source>
        <translation>Columnas sin una sugerencia aplicable, porque necesitan un análisis o un formato de fecha: %1.</translation>
    </message>
    <message>
        <source>Every column must be reviewed before masking. Columns still to decide: %1.</source>
        <translation>Hay que revisar todas las columnas antes de enmascarar. Columnas por decidir: %1.</translation>
    </message>
    <message>
        <source>Watching a directory</source>
        <translation>Vigilancia de un directorio</translation>
    </message>
    <message>
        <source>Stop at the first non-conforming value</source>
        <translation>Detenerse en el primer valor no conforme</translation>
    </message>
    <message>
        <source>Continue if a view, a default or a comment contains personal data</source>
        <translation>Continuar si una vista, un valor predeterminado o un comentario contiene datos personales</translation>
    </message>
    <message>
        <source>Write UTF-8 instead of the source&apos;s encoding</source>
        <translation>Escribir UTF-8 en lugar de la codificación del origen</translation>
    </message>
    <message>
        <source>⚠ Like the original job, this job runs in %1.</source>
        <translation>⚠ Como el trabajo original, este se ejecuta en %1.</translation>
    </message>
    <message>
        <source>⚠ The decisions have changed since the original job. This job uses the current decisions.</source>
        <translation>⚠ Las decisiones han cambiado desde el trabajo original. Este usa las decisiones actuales.</translation>
    </message>
    <message>
        <source>⚠ PROD masks only the customers on the list %1 (IDs: %2). The output still contains personal data.</source>
        <translation>⚠ PROD solo enmascara a los clientes de la lista %1 (ID: %2). La salida sigue conteniendo datos personales.</translation>
    </message>
    <message>
        <source>⚠ Kept although classified as personal: %1.</source>
        <translation>⚠ Se conservan aunque están clasificadas como personales: %1.</translation>
    </message>
    <message>
        <source>%1 is still being scanned and searched for copies of its identifiers. The job&apos;s options will appear afterwards.</source>
        <translation>Todavía se está analizando %1 y buscando copias de sus identificadores. Las opciones del trabajo aparecerán después.</translation>
    </message>
</context>
<context>
    <name>mw::ui::RunDialog</name>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>&amp;Write the copy to:</source>
        <translation>&amp;Escribir la copia en:</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>C&amp;olumnas:</translation>
    </message>
    <message>
        <source>Listing the findings in %1</source>
        <translation>Listado de hallazgos de %1</translation>
    </message>
    <message>
        <source>Restoring %1</source>
        <translation>Restauración de %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Start watching</source>
        <translation>Empezar a vigilar</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>&amp;Write the copies to this directory, or all into one .csv file:</source>
        <translation>&amp;Escribir las copias en este directorio, o todas en un archivo .csv:</translation>
    </message>
    <message>
        <source>Mask the files that arrive in this &amp;directory while the window is open:</source>
        <translation>Enmascarar los archivos que &amp;lleguen a este directorio mientras la ventana esté abierta:</translation>
    </message>
    <message>
        <source>&amp;Write them to the same relative paths in this directory:</source>
        <translation>&amp;Escribirlos con las mismas rutas relativas en este directorio:</translation>
    </message>
    <message>
        <source>Directory</source>
        <translation>Directorio</translation>
    </message>
    <message>
        <source>&amp;Vault with the original values:</source>
        <translation>&amp;Bóveda con los valores originales:</translation>
    </message>
    <message>
        <source>Store the original values in this &amp;vault (never share it with the copy):</source>
        <translation>Guardar los valores originales en esta &amp;bóveda (nunca la comparta con la copia):</translation>
    </message>
    <message>
        <source>The copy is not masked. Two columns are added for each selected column: its findings as JSON, and the error if a cell could not be read.</source>
        <translation>La copia no está enmascarada. Se añaden dos columnas por cada columna seleccionada: sus hallazgos en JSON y el error si no se pudo leer una celda.</translation>
    </message>
    <message>
        <source>&amp;Minimum score:</source>
        <translation>&amp;Puntuación mínima:</translation>
    </message>
    <message>
        <source>The copy has the original values instead of the tokens, so it contains personal data.</source>
        <translation>La copia tiene los valores originales en lugar de los tokens, así que contiene datos personales.</translation>
    </message>
    <message>
        <source>Copy non-token values unchanged</source>
        <translation>Copiar sin cambios los valores que no son tokens</translation>
    </message>
    <message>
        <source>Copy the tokens of erased values unchanged</source>
        <translation>Copiar sin cambios los tokens de valores borrados</translation>
    </message>
</context>
<context>
    <name>mw::ui::SamplePane</name>
    <message>
        <source>Views of the sample</source>
        <translation>Vistas de la muestra</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>The sample before and after</source>
        <translation>La muestra, antes y después</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Top values</source>
        <translation>Más frecuentes</translation>
    </message>
</context>
<context>
    <name>mw::ui::ScanScheduler</name>
    <message>
        <source>The search for copies in %1 has changed the findings of decided columns. Columns to review again: %2.</source>
        <translation>La búsqueda de copias en %1 ha cambiado los hallazgos de columnas ya decididas. Columnas que hay que revisar de nuevo: %2.</translation>
    </message>
</context>
<context>
    <name>mw::ui::SideBySidePage</name>
    <message>
        <source>Original rows</source>
        <translation>Filas originales</translation>
    </message>
    <message>
        <source>Masked rows</source>
        <translation>Filas enmascaradas</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>Ir a la fila</translation>
    </message>
    <message>
        <source>(undecided)</source>
        <translation>(sin decidir)</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Enmascarado</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>La tabla no tiene filas.</translation>
    </message>
    <message>
        <source>Rows %1 to %2 of %3. Changed cells are shaded and bold.</source>
        <translation>Filas %1 a %2 de %3. Las celdas cambiadas van sombreadas y en negrita.</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>Original: %1</translation>
    </message>
    <message>
        <source>PROD: only the rows marked ● change. The output still contains personal data.</source>
        <translation>PROD: solo cambian las filas con ●. La salida aún contiene datos personales.</translation>
    </message>
    <message>
        <source>Rows appear after the table has been read again.</source>
        <translation>Las filas aparecerán cuando se haya vuelto a leer la tabla.</translation>
    </message>
    <message>
        <source>The first %1 rows. The rest appear after the table is scanned.</source>
        <translation>Las primeras %1 filas. El resto aparecerá tras analizar la tabla.</translation>
    </message>
    <message>
        <source>The first %1 rows. The rest are still being read.</source>
        <translation>Las primeras %1 filas. El resto aún se está leyendo.</translation>
    </message>
    <message>
        <source>Still to decide: %1 of %2 columns. Undecided columns show their original values.</source>
        <translation>Por decidir: %1 de %2 columnas. Las columnas sin decidir muestran sus valores originales.</translation>
    </message>
    <message>
        <source>Delphix&apos;s values will differ from these: only their format is the same.</source>
        <translation>Los valores de Delphix serán distintos de estos: solo coincide su formato.</translation>
    </message>
</context>
<context>
    <name>mw::ui::SourceActions</name>
    <message>
        <source>Import options…</source>
        <translation>Opciones de importación…</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Connect to a database…</source>
        <translation>Conectar con una base de datos…</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Probar con el ejemplo</translation>
    </message>
    <message>
        <source>Provider and detection…</source>
        <translation>Proveedor y detección…</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>Volver a analizar</translation>
    </message>
    <message>
        <source>Remove the source from the workspace</source>
        <translation>Quitar el origen del espacio de trabajo</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Abrir archivos</translation>
    </message>
    <message>
        <source>Foreign keys…</source>
        <translation>Claves foráneas…</translation>
    </message>
    <message>
        <source>Relocate source…</source>
        <translation>Reubicar el origen…</translation>
    </message>
    <message>
        <source>Open a directory…</source>
        <translation>Abrir un directorio…</translation>
    </message>
    <message>
        <source>Custom classifiers…</source>
        <translation>Clasificadores personalizados…</translation>
    </message>
    <message>
        <source>remove source</source>
        <translation>quitar el origen</translation>
    </message>
    <message>
        <source>The source and its decisions were removed. You can undo this until you close the window.</source>
        <translation>Se quitaron el origen y sus decisiones. Puede deshacerlo hasta que cierre la ventana.</translation>
    </message>
    <message>
        <source>Open a directory</source>
        <translation>Abrir un directorio</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tablas (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>New location of the source</source>
        <translation>Nueva ubicación del origen</translation>
    </message>
    <message>
        <source>change import options</source>
        <translation>cambiar las opciones de importación</translation>
    </message>
    <message>
        <source>change custom classifiers</source>
        <translation>cambiar los clasificadores personalizados</translation>
    </message>
</context>
<context>
    <name>mw::ui::SourceSettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>The group that the source is listed in. Type a name to create a group.</source>
        <translation>El grupo en el que aparece el origen. Escriba un nombre para crear un grupo.</translation>
    </message>
    <message>
        <source>&amp;Provider</source>
        <translation>&amp;Proveedor</translation>
    </message>
    <message>
        <source>The source %1</source>
        <translation>Origen %1</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vacío)</translation>
    </message>
    <message>
        <source>The table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>(inherit from the source)</source>
        <translation>(heredar del origen)</translation>
    </message>
    <message>
        <source>change settings</source>
        <translation>cambiar los ajustes</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglés</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Español</translation>
    </message>
    <message>
        <source>As JSON</source>
        <translation>Como JSON</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import detection settings</source>
        <translation>Importar ajustes de detección</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Detect personal data</source>
        <translation>Detectar datos personales</translation>
    </message>
    <message>
        <source>Language of the data</source>
        <translation>Idioma de los datos</translation>
    </message>
    <message>
        <source>This table is scanned. Its language: %1.</source>
        <translation>Esta tabla se analiza. Idioma: %1.</translation>
    </message>
    <message>
        <source>This table is not scanned. Its language: %1.</source>
        <translation>Esta tabla no se analiza. Idioma: %1.</translation>
    </message>
</context>
<context>
    <name>mw::ui::SourceTree</name>
    <message>
        <source>unscanned</source>
        <translation>sin analizar</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>limpio</translation>
    </message>
    <message>
        <source>Tables not scanned: %1.</source>
        <translation>Tablas sin analizar: %1.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Orígenes</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiq.</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Columns still to decide</source>
        <translation>Columnas por decidir</translation>
    </message>
    <message>
        <source>No longer in its source</source>
        <translation>Ya no está en su origen</translation>
    </message>
    <message>
        <source>Not scanned: it may contain personal data.</source>
        <translation>Sin analizar: puede contener datos personales.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>Excluded from the job</source>
        <translation>Excluida del trabajo</translation>
    </message>
</context>
<context>
    <name>mw::ui::TableBanner</name>
    <message>
        <source>Import options…</source>
        <translation>Opciones de importación…</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Conectar…</translation>
    </message>
    <message>
        <source>The table no longer has these columns, whose decisions are kept: %1.</source>
        <translation>La tabla ya no tiene estas columnas, cuyas decisiones se conservan: %1.</translation>
    </message>
    <message>
        <source>exclude table</source>
        <translation>excluir la tabla</translation>
    </message>
    <message>
        <source>include table</source>
        <translation>incluir la tabla</translation>
    </message>
    <message>
        <source>This table is no longer in its source. Its decisions are kept in case it is restored.</source>
        <translation>Esta tabla ya no está en su origen. Sus decisiones se conservan por si se restaura.</translation>
    </message>
    <message>
        <source>Remove the table</source>
        <translation>Quitar la tabla</translation>
    </message>
    <message>
        <source>remove missing table</source>
        <translation>quitar la tabla ausente</translation>
    </message>
    <message>
        <source>This table is excluded from the job.</source>
        <translation>Esta tabla está excluida del trabajo.</translation>
    </message>
    <message>
        <source>Include the table</source>
        <translation>Incluir la tabla</translation>
    </message>
    <message>
        <source>Relocate source…</source>
        <translation>Reubicar el origen…</translation>
    </message>
    <message>
        <source>Exclude the table</source>
        <translation>Excluir la tabla</translation>
    </message>
    <message>
        <source>Remove the columns</source>
        <translation>Quitar las columnas</translation>
    </message>
    <message>
        <source>remove missing columns</source>
        <translation>quitar las columnas ausentes</translation>
    </message>
    <message>
        <source>This table is not scanned, because detection is off for it. It may contain personal data.</source>
        <translation>Esta tabla no se analiza, porque tiene la detección desactivada. Puede contener datos personales.</translation>
    </message>
    <message>
        <source>Scan the table</source>
        <translation>Analizar la tabla</translation>
    </message>
    <message>
        <source>change settings</source>
        <translation>cambiar los ajustes</translation>
    </message>
</context>
<context>
    <name>mw::ui::TableBrowser</name>
    <message>
        <source>One SELECT statement. It runs read-only.</source>
        <translation>Una sola instrucción SELECT. Se ejecuta en modo de solo lectura.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Primeras filas</translation>
    </message>
    <message>
        <source>Search the tables</source>
        <translation>Buscar tablas</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <translation>&amp;Tablas</translation>
    </message>
    <message>
        <source>&amp;Query</source>
        <translation>Con&amp;sulta</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>view</source>
        <translation>vista</translation>
    </message>
    <message>
        <source>Estimated rows</source>
        <translation>Filas estimadas</translation>
    </message>
</context>
<context>
    <name>mw::ui::VaultField</name>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Bóveda</translation>
    </message>
</context>
<context>
    <name>mw::ui::VerificationPage</name>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Verify another copy…</source>
        <translation>Verificar otra copia…</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Guardar el informe…</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>Verificación</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Save the verification report</source>
        <translation>Guardar el informe de verificación</translation>
    </message>
    <message>
        <source>Verify a copy of %1</source>
        <translation>Verificar una copia de %1</translation>
    </message>
    <message>
        <source>Every cell of the copy is searched for the source&apos;s identifiers. Masked values, row counts and foreign keys are compared with the source. Any tool may have made the copy, and nothing is written.</source>
        <translation>Se buscan los identificadores del origen en cada celda de la copia. Los valores enmascarados, el número de filas y las claves foráneas se comparan con el origen. La copia puede proceder de cualquier herramienta, y no se escribe nada.</translation>
    </message>
    <message>
        <source>Comparing %1 with %2…</source>
        <translation>Comparando %1 con %2…</translation>
    </message>
    <message>
        <source>%1 contains original values</source>
        <translation>%1 contiene valores originales</translation>
    </message>
    <message>
        <source>No original identifier found in %1</source>
        <translation>No se encontró ningún identificador original en %1</translation>
    </message>
    <message>
        <source>Compared with %1 on %2. Treat the copy as personal data.</source>
        <translation>Comparada con %1 el %2. Trate la copia como datos personales.</translation>
    </message>
    <message>
        <source>Compared with %1 on %2. The copy is pseudonymized, not anonymous.</source>
        <translation>Comparada con %1 el %2. La copia está seudonimizada, no es anónima.</translation>
    </message>
    <message>
        <source>%1 could not be verified</source>
        <translation>No se pudo verificar %1</translation>
    </message>
    <message>
        <source>Nothing is known about the copy&apos;s safety.</source>
        <translation>No se sabe si la copia es segura.</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Conectar…</translation>
    </message>
    <message>
        <source>The comparison starts when the source has been scanned.</source>
        <translation>La comparación empezará cuando se haya analizado el origen.</translation>
    </message>
    <message>
        <source>Reading every row… %1</source>
        <translation>Leyendo todas las filas… %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::WatchManager</name>
    <message>
        <source>Watching %1</source>
        <translation>Vigilancia de %1</translation>
    </message>
    <message>
        <source>Masking %1</source>
        <translation>Enmascaramiento de %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::WelcomePage</name>
    <message>
        <source>Recent work</source>
        <translation>Trabajo reciente</translation>
    </message>
    <message>
        <source>%1 of %2 decided</source>
        <translation>%1 de %2 decididas</translation>
    </message>
    <message>
        <source>Another workspace</source>
        <translation>Otro espacio de trabajo</translation>
    </message>
    <message>
        <source>Drop a CSV file, a directory or a SQLite database here</source>
        <translation>Suelte aquí un archivo CSV, un directorio o una base de datos SQLite</translation>
    </message>
    <message>
        <source>Find the columns that contain personal data, review each one, and write a masked copy.
No data leaves this machine.</source>
        <translation>Encuentre las columnas con datos personales, revise cada una y escriba una copia enmascarada.
Ningún dato sale de este equipo.</translation>
    </message>
</context>
<context>
    <name>mw::ui::WorkspaceDocument</name>
    <message>
        <source>For Delphix</source>
        <translation>Para Delphix</translation>
    </message>
    <message>
        <source>Suggest and offer only the algorithms that are available in Delphix, and export date formats with the assignment.</source>
        <translation>Sugerir y ofrecer solo los algoritmos disponibles en Delphix, y exportar los formatos de fecha con la asignación.</translation>
    </message>
    <message>
        <source>change target platform</source>
        <translation>cambiar la plataforma de destino</translation>
    </message>
    <message>
        <source>DEV and UAT mask every row. PROD masks only the rows of the customers on the list.</source>
        <translation>DEV y UAT enmascaran todas las filas. PROD solo enmascara las de los clientes de la lista.</translation>
    </message>
    <message>
        <source>E&amp;nvironment</source>
        <translation>E&amp;ntorno</translation>
    </message>
    <message>
        <source>change environment</source>
        <translation>cambiar el entorno</translation>
    </message>
    <message>
        <source>select ID column</source>
        <translation>seleccionar la columna de ID</translation>
    </message>
    <message>
        <source>Workspaces (*.mwspace);;All files (*)</source>
        <translation>Espacios de trabajo (*.mwspace);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save the workspace as…</source>
        <translation>Guardar el espacio de trabajo como…</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Nuevo espacio de trabajo…</translation>
    </message>
    <message>
        <source>Open a workspace…</source>
        <translation>Abrir un espacio de trabajo…</translation>
    </message>
    <message>
        <source>Your work in this window is not being saved. %1</source>
        <translation>Lo que hace en esta ventana no se está guardando. %1</translation>
    </message>
    <message>
        <source>Save it elsewhere…</source>
        <translation>Guardar en otro lugar…</translation>
    </message>
</context>
</TS>
