<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-beepcade-tape">
    <comment>beepcade tape</comment>
    <sub-class-of type="text/plain"/>
    <icon name="beepcade"/>
    <glob pattern="*.tape"/>
    <magic><match type="string" offset="0" value="beepcade 1"/></magic>
  </mime-type>
</mime-info>
