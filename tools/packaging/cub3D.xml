<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-cub3d-map">
    <comment>cub3D map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cub"/>
  </mime-type>
  <mime-type type="text/x-so-long-map">
    <comment>so_long map</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ber"/>
  </mime-type>
</mime-info>
