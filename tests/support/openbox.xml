<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings: they hold clicks back for a moment, and so change the order of clicks and keys. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <placement><center>yes</center></placement>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse/>
</openbox_config>
