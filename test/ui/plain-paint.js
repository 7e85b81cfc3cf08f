// For tests that never look at the paint. Without a GPU, gradients and shadows are slow to draw.
document.documentElement.style.cssText = `
  --klondike-table-background: green;
  --klondike-card-back-background: navy;
  --klondike-card-shadow: none;
`;
