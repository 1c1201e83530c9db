<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-maskwright-workspace">
    <comment>Maskwright workspace</comment>
    <comment xml:lang="es">Espacio de trabajo de Maskwright</comment>
    <icon name="maskwright"/>
    <glob pattern="*.mwspace"/>
  </mime-type>
</mime-info>
