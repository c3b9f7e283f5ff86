// The start bar names the adventure whose cover is chosen.
(() => {
  const showChosenTitle = () => {
    document.getElementById("chosen-title").value = document.querySelector(".cover:has(:checked) strong").textContent;
  };
  document.addEventListener("change", showChosenTitle);
  window.addEventListener("pageshow", showChosenTitle);
})();
