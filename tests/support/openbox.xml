<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings: with them, clicks that come microseconds apart are reordered or lost, for xev too. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <placement><center>yes</center></placement>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse/>
</openbox_config>
