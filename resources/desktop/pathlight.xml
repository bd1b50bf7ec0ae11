<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pathlight">
    <comment>Pathlight map</comment>
    <sub-class-of type="application/json"/>
    <icon name="pathlight"/>
    <glob pattern="*.pathlight"/>
  </mime-type>
</mime-info>
