<?xml version="1.0" encoding="UTF-8"?>
<!-- Looks round as it walks, sprints in bursts, answers a bite, and goes back to where items respawn. -->
<root BTCPP_format="4" main_tree_to_execute="Veteran">
  <BehaviorTree ID="Veteran">
    <ReactiveFallback name="Survive">
      <SubTree ID="Housekeeping"/>
      <ReactiveSequence name="Shoot">
        <ScriptCondition name="Armed" code="ammo &gt; 0"/>
        <ScriptCondition name="Worth the rounds" code="enemy_distance &lt;= pistol_range &amp;&amp; (enemy_kind != 'heavy' || ammo &gt;= 4)"/>
        <Face name="Aim" target="{enemy}" tolerance="{fire_tolerance}"/>
        <Fire name="Shoot"/>
      </ReactiveSequence>
      <Sequence name="Look behind">
        <ScriptCondition name="Bitten by something unseen" code="since_bite &lt; 0.1 &amp;&amp; ammo &gt; 0"/>
        <!-- After a dash, whatever bit is straight behind. -->
        <ForceSuccess name="Gain ground">
          <Timeout name="For a moment" msec="800">
            <ReactiveSequence name="Dash">
              <ForceSuccess name="If it can"><Sprint name="Sprint"/></ForceSuccess>
              <FleeFrom name="Run" threat="{behind}" distance="100"/>
            </ReactiveSequence>
          </Timeout>
        </ForceSuccess>
        <Script name="Mark the spot" code="back := behind"/>
        <Face name="Turn round" target="{back}" tolerance="10"/>
      </Sequence>
      <Sequence name="Evade">
        <ScriptCondition name="Enemy close" code="enemy_distance &lt;= 6"/>
        <ReactiveSequence name="Dodge">
          <ForceSuccess name="If it can"><Sprint name="Sprint"/></ForceSuccess>
          <Evade name="Evade" threat="{enemy}" fraction="0.4"/>
        </ReactiveSequence>
      </Sequence>
      <ReactiveSequence name="Roam">
        <ForceSuccess name="Hurry">
          <Sequence name="Sprint if worth it">
            <ScriptCondition name="Chased, or rested" code="rested := stamina &gt; 9.5 || rested &amp;&amp; stamina &gt; 4; rested || since_bite &lt; 3"/>
            <Sprint name="Sprint"/>
          </Sequence>
        </ForceSuccess>
        <Parallel name="With open eyes" success_count="1" failure_count="1">
          <KeepRunningUntilFailure name="Keep looking round">
            <Sequence name="Half a turn">
              <Script name="Mark the spot" code="back := behind"/>
              <Face name="Look round" target="{back}" tolerance="45"/>
            </Sequence>
          </KeepRunningUntilFailure>
          <SubTree ID="Forage" _autoremap="true"/>
        </Parallel>
      </ReactiveSequence>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Forage">
    <ReactiveFallback name="Find supplies">
      <Sequence name="Take item">
        <ScriptCondition name="Has room" code="free_slots &gt; 0"/>
        <Nearest name="Has seen one" what="item" found="{place}"/>
        <MoveTo name="Go to item" target="{place}" within="{grab_range}"/>
        <PickUp name="Pick up" target="{place}"/>
        <Script name="Remember the spot" _skipIf="place == spot1 || place == spot2 || place == spot3 || place == spot4 || place == spot5"
                code="spot5 := spot4; spot4 := spot3; spot3 := spot2; spot2 := spot1; spot1 := place"/>
      </Sequence>
      <ReactiveSequence name="Restock">
        <ScriptCondition name="Knows enough spots" code="spot5"/>
        <ScriptCondition name="Running short" code="reserve := energy + 5 * food; short := reserve &lt; 14 || ammo == 0 || short &amp;&amp; reserve &lt; 18; short"/>
        <SequenceWithMemory name="Do the round">
          <MoveTo name="Visit spot 1" target="{spot1}" within="5"/>
          <MoveTo name="Visit spot 2" target="{spot2}" within="5"/>
          <MoveTo name="Visit spot 3" target="{spot3}" within="5"/>
          <MoveTo name="Visit spot 4" target="{spot4}" within="5"/>
          <MoveTo name="Visit spot 5" target="{spot5}" within="5"/>
        </SequenceWithMemory>
      </ReactiveSequence>
      <Sequence name="Search house">
        <ScriptCondition name="House worth the way" code="house_distance &lt;= (spot5 ? 10 : 80)"/>
        <SearchHouse name="Search house"/>
      </Sequence>
      <MoveTo name="Go to checkpoint" target="{checkpoint}" within="0.5"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Housekeeping">
    <Fallback name="Tidy up">
      <Sequence name="Remove garbage">
        <ScriptCondition name="Has garbage" code="garbage &gt; 0"/>
        <Remove name="Remove garbage" item="garbage"/>
      </Sequence>
      <Sequence name="Remove empty pistol">
        <ScriptCondition name="Has an empty pistol" code="empty_pistols &gt; 0"/>
        <Remove name="Remove empty pistol" item="empty_pistol"/>
      </Sequence>
      <Sequence name="Eat">
        <ScriptCondition name="No food is wasted, or it needs the room" code="food &gt; 0 &amp;&amp; (energy &lt;= max_energy - food_value || free_slots == 0 &amp;&amp; food &gt; 2)"/>
        <Use name="Eat" item="food"/>
      </Sequence>
      <Sequence name="Heal">
        <ScriptCondition name="No medkit is wasted, or it cannot wait" code="medkits &gt; 0 &amp;&amp; (health &lt;= max_health - medkit_value || health &lt;= critical_health || free_slots == 0 &amp;&amp; medkits &gt; 1)"/>
        <Use name="Heal" item="medkit"/>
      </Sequence>
      <!-- What is destroyed comes back as something else. What is dropped does not. -->
      <Sequence name="Make room">
        <ScriptCondition name="Full, or overloaded" code="free_slots == 0 || pistols &gt; 1 || medkits &gt; 1"/>
        <Script name="Choose what to give up" code="spare := pistols &gt; 1 &amp;&amp; medkits &lt;= 1 ? 'pistol' : 'medkit'"/>
        <Remove name="Give it up" item="{spare}"/>
      </Sequence>
    </Fallback>
  </BehaviorTree>
</root>
