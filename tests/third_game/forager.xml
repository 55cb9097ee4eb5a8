<root BTCPP_format="4" main_tree_to_execute="Forager">
  <BehaviorTree ID="Forager">
    <ReactiveFallback name="Work">
      <ReactiveSequence name="Bring it home">
        <ScriptCondition name="Full" code="load >= 1"/>
        <Script code="errand := 'carrying nectar back to the hive, aged ' .. age"/>
        <MoveTo name="Fly home" target="{hive}"/>
      </ReactiveSequence>
      <Forage name="Find a flower"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
