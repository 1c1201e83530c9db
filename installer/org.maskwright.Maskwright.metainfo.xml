<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.maskwright.Maskwright</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Maskwright</name>
  <summary>Find and mask personal data in files and databases</summary>
  <summary xml:lang="es">Encuentre y enmascare datos personales en archivos y bases de datos</summary>
  <description>
    <p>A workbench for data stewards. It shows which columns of a CSV extract or a database hold personal data and why, previews their masking, and writes a masked copy with a report. Nothing leaves the machine.</p>
    <p xml:lang="es">Una herramienta para responsables de datos. Muestra qué columnas de un archivo CSV o de una base de datos contienen datos personales y por qué, ofrece una vista previa del enmascaramiento y escribe una copia enmascarada con su informe. Nada sale del equipo.</p>
  </description>
  <launchable type="desktop-id">maskwright.desktop</launchable>
  <provides>
    <binary>maskwright</binary>
    <binary>maskwright-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
