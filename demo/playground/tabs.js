export function setUpTabs(list) {
  const tabs = [...list.children];

  function select(chosen) {
    for (const tab of tabs) {
      tab.setAttribute('aria-selected', tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(tab.getAttribute('aria-controls')).hidden = tab !== chosen;
    }
    chosen.focus();
  }

  tabs.forEach((tab, index) => {
    const destinations = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 };
    tab.addEventListener('click', () => select(tab));
    tab.addEventListener('keydown', (event) => {
      if (!(event.key in destinations) || event.altKey || event.metaKey) return;
      event.preventDefault();
      select(tabs.at(destinations[event.key]));
    });
  });
}
