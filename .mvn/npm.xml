<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs npm in the calling module: the one on the PATH, or else the one that the profile "node" has fetched. -->
<project>
  <property environment="env"/>
  <condition property="npm" value="npm.cmd" else="npm">
    <os family="windows"/>
  </condition>
  <target name="npm">
    <exec executable="${npm}" searchpath="true" resolveexecutable="true" failonerror="true">
      <env key="PATH" path="${env.PATH}:${fetched-node.directory}/node"/>
      <arg line="${arguments}"/>
    </exec>
  </target>
</project>
