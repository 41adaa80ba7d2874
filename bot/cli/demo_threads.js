// Added to SimCord's page, which only names threads. A tap on one opens it, and a button leads back.
{
  const header = document.querySelector(".channel-header");
  const list = document.getElementById("channel-message-list");
  const open = (idOrName) => dispatch("refresh", { open_channel: idOrName });

  const back = Object.assign(document.createElement("button"), { textContent: "‹ Channel" });
  back.addEventListener("click", () => open("home"));
  header.prepend(back);

  list.addEventListener("click", (event) => {
    const mention = event.target.closest(".mention")?.textContent;
    if (mention?.startsWith("#")) open(mention.slice(1));
    // A link to a channel or a message would otherwise lead to the real Discord.
    const link = event.target.closest('a[href^="https://discord.com/channels/"]');
    if (!link) return;
    event.preventDefault();
    open(link.pathname.split("/")[3]);
  });

  const THREADS = [11, 12];
  const update = () => {
    back.style.display = THREADS.includes(state.snapshot?.channel?.type) ? "" : "none";
    for (const thread of list.querySelectorAll(".thread-summary:not([role])")) {
      const show = () => open(thread.closest("[data-message-id]").dataset.messageId);
      Object.assign(thread, { role: "link", tabIndex: 0, onclick: show });
      thread.onkeydown = ({ key }) => key === "Enter" && show();
      thread.style.cursor = "pointer";
    }
  };
  new MutationObserver(update).observe(list, { childList: true, subtree: true });
  update();
}
